package dev.linklet.insights.engine;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.files.Column;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.jspecify.annotations.Nullable;

/**
 * Records as the engine's rows. Ids are text, which every reader of Parquet takes, and times are in
 * UTC.
 */
final class Rows {
  private Rows() {}

  /** A flag or a number that cannot be null has a default, so that an insert may leave it out. */
  static String definition(Class<? extends Record> row) {
    return Column.of(row).stream()
        .map(
            column ->
                "\""
                    + column.name()
                    + "\" "
                    + column.duckDbType()
                    + (column.type().isPrimitive() ? " DEFAULT 0" : ""))
        .collect(joining(", "));
  }

  static Object stored(Object value) {
    if (value instanceof Instant time) {
      return LocalDateTime.ofInstant(time, ZoneOffset.UTC);
    }
    return value instanceof UUID ? value.toString() : value;
  }

  static void append(
      DuckDBAppender appender, Class<? extends Record> type, Collection<? extends Record> rows)
      throws SQLException {
    List<Method> accessors =
        Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList();
    accessors.forEach(accessor -> accessor.setAccessible(true));
    try {
      for (Record row : rows) {
        appender.beginRow();
        for (var accessor : accessors) {
          append(appender, accessor.invoke(row));
        }
        appender.endRow();
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void append(DuckDBAppender appender, @Nullable Object value) throws SQLException {
    if (value == null) {
      appender.appendNull();
    } else if (value instanceof Long number) {
      appender.append(number);
    } else if (value instanceof Boolean flag) {
      appender.append(flag);
    } else if (value instanceof Instant time) {
      appender.appendEpochMicros(time.toEpochMilli() * 1000);
    } else if (value instanceof List<?> list) {
      appender.append(list);
    } else {
      appender.append(value.toString());
    }
  }

  static <T> List<T> read(ResultSet rows, Class<T> type) throws SQLException {
    var read = new ArrayList<T>();
    if (!type.isRecord()) {
      while (rows.next()) {
        read.add(type.cast(value(rows, 1, type)));
      }
      return read;
    }
    List<Column> columns = Column.of(type.asSubclass(Record.class));
    try {
      var constructor =
          type.getDeclaredConstructor(columns.stream().map(Column::type).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      while (rows.next()) {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
          values[i] = value(rows, rows.findColumn(columns.get(i).name()), columns.get(i).type());
        }
        read.add(constructor.newInstance(values));
      }
      return read;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static @Nullable Object value(ResultSet rows, int column, Class<?> type)
      throws SQLException {
    Object value = rows.getObject(column);
    if (value == null) {
      return type == List.class ? List.of() : null;
    }
    return switch (type.getSimpleName()) {
      case "long", "Long" -> ((Number) value).longValue();
      case "UUID" -> UUID.fromString(value.toString());
      case "Instant" -> rows.getObject(column, LocalDateTime.class).toInstant(ZoneOffset.UTC);
      case "List" -> Arrays.asList((Object[]) rows.getArray(column).getArray());
      default -> value;
    };
  }
}
