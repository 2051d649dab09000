package dev.linklet.contract.files;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One component of a row's record, as DuckDB and Glue name it. Times are in UTC. */
public record Column(String name, RecordComponent component) {
  public static List<Column> of(Class<? extends Record> row) {
    return Stream.of(row.getRecordComponents())
        .map(
            component ->
                new Column(
                    component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT),
                    component))
        .toList();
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
