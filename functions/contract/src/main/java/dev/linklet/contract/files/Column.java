package dev.linklet.contract.files;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One component of a row's record, as DuckDB and Glue name it. Times are in UTC. */
public record Column(String name, RecordComponent component) {
  /** A component that is a record itself has its own columns in its place. */
  public static List<Column> of(Class<? extends Record> row) {
    return Stream.of(row.getRecordComponents())
        .flatMap(
            component ->
                component.getType().isRecord()
                    ? of(component.getType().asSubclass(Record.class)).stream()
                    : Stream.of(of(component)))
        .toList();
  }

  public static Column of(RecordComponent component) {
    return new Column(
        component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT), component);
  }

  public Class<?> type() {
    return component.getType();
  }

  public String glueType() {
    return type() == List.class ? "array<string>" : scalarType();
  }

  public String duckDbType() {
    return type() == List.class ? "string[]" : scalarType();
  }

  private String scalarType() {
    return switch (type().getSimpleName()) {
      case "String", "UUID" -> "string";
      case "long", "Long" -> "bigint";
      case "boolean" -> "boolean";
      case "Instant" -> "timestamp";
      default -> throw new IllegalArgumentException("No column can hold " + component);
    };
  }
}
