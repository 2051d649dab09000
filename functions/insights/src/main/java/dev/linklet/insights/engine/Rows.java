package dev.linklet.insights.engine;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.files.Column;
import java.lang.reflect.Constructor;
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
  /** A record's own components, and what makes one of them. */
  private record Shape(List<Column> parts, Constructor<?> constructor) {}

  /** Reflection is slow, so each type is read once. */
  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          List<Column> parts = Stream.of(type.getRecordComponents()).map(Column::of).toList();
          parts.forEach(part -> part.component().getAccessor().setAccessible(true));
          // No row has a second constructor.
          Constructor<?> constructor = type.getDeclaredConstructors()[0];
          constructor.setAccessible(true);
          return new Shape(parts, constructor);
        }
      };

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

  static void append(DuckDBAppender appender, Collection<? extends Record> rows)
      throws SQLException, ReflectiveOperationException {
    for (Record row : rows) {
      appender.beginRow();
      appendValue(appender, row);
      appender.endRow();
    }
  }

  private static void appendValue(DuckDBAppender appender, @Nullable Object value)
      throws SQLException, ReflectiveOperationException {
    if (value == null) {
      appender.appendNull();
    } else if (value instanceof Record) {
      for (Column part : SHAPES.get(value.getClass()).parts()) {
        appendValue(appender, part.component().getAccessor().invoke(value));
      }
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

  static <T> List<T> read(ResultSet rows, Class<T> type)
      throws SQLException, ReflectiveOperationException {
    var read = new ArrayList<T>();
    while (rows.next()) {
      read.add(type.cast(type.isRecord() ? record(rows, type) : value(rows, 1, type)));
    }
    return read;
  }

  private static Object record(ResultSet rows, Class<?> type)
      throws SQLException, ReflectiveOperationException {
    Shape shape = SHAPES.get(type);
    @Nullable Object[] values = new Object[shape.parts().size()];
    for (int i = 0; i < values.length; i++) {
      Column part = shape.parts().get(i);
      values[i] =
          part.type().isRecord()
              ? record(rows, part.type())
              : value(rows, rows.findColumn(part.name()), part.type());
    }
    return shape.constructor().newInstance(values);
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
