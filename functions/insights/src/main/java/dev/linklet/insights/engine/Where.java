package dev.linklet.insights.engine;

import static java.util.stream.Collectors.joining;

import dev.linklet.platform.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Conditions that must all hold, with every value that a user gave as a parameter. */
public final class Where {
  private final StringJoiner conditions = new StringJoiner(" AND ").setEmptyValue("true");
  private final List<Object> parameters = new ArrayList<>();

  /** Each {@code %s} in the condition stands for one of the values. */
  public Where and(String condition, Object... values) {
    conditions.add(
        "(" + condition.formatted(Stream.of(values).map(this::parameter).toArray()) + ")");
    return this;
  }

  /** Asks nothing if the value is null. */
  public Where andIfSet(String condition, @Nullable Object value) {
    return value == null ? this : and(condition, value);
  }

  /** The name by which a query can use the value. A list is of texts. */
  public String parameter(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(this::parameter).collect(joining(", ", "[", "]::VARCHAR[]"));
    }
    String name = "value_" + parameters.size() / 2;
    parameters.addAll(
        List.of(name, value instanceof Enum<?> choice ? Values.spelling(choice) : value));
    return "$" + name;
  }

  /** As {@link Sql} takes them. */
  public Object[] parameters() {
    return parameters.toArray();
  }

  @Override
  public String toString() {
    return conditions.toString();
  }
}
