package dev.linklet.platform.table.dynamo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Update;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * The expressions of one request, with placeholders for all their names and values. DynamoDB
 * refuses empty expressions and maps, so those are null.
 */
final class Expressions {
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, AttributeValue> values = new HashMap<>();

  String keys(String partitionKey, String sortKey, KeyRange range) {
    String partition = name(partitionKey) + " = " + value(range.partition());
    return range.low() == null || range.high() == null
        ? partition
        : partition
            + " AND "
            + name(sortKey)
            + " BETWEEN "
            + value(range.low())
            + " AND "
            + value(range.high());
  }

  /** Brackets would be shorter, but parsing them takes a tenth of dynalite's time for a click. */
  @Nullable String condition(Condition condition) {
    String text =
        alternatives(condition).stream()
            .map(terms -> String.join(" AND ", terms))
            .collect(joining(" OR "));
    return text.isEmpty() ? null : text;
  }

  /** The condition holds if all the terms of any one list do. */
  private List<List<String>> alternatives(Condition condition) {
    if (condition instanceof Condition.Any any) {
      return any.parts().stream().flatMap(part -> alternatives(part).stream()).toList();
    }
    if (condition instanceof Condition.All all) {
      return all.parts().stream()
          .map(this::alternatives)
          .reduce(List.of(List.of()), Expressions::both);
    }
    if (condition instanceof Condition.Has has) {
      return List.of(
          List.of(
              (has.negated() ? "attribute_not_exists(" : "attribute_exists(")
                  + name(has.name())
                  + ")"));
    }
    var compare = (Condition.Compare) condition;
    String sign =
        switch (compare.comparison()) {
          case EQUAL -> " = ";
          case BELOW -> " < ";
          case AT_MOST -> " <= ";
          case ABOVE -> " > ";
        };
    return List.of(
        List.of(
            (compare.negated() ? "NOT " : "")
                + name(compare.name())
                + sign
                + value(compare.value())));
  }

  private static List<List<String>> both(List<List<String>> left, List<List<String>> right) {
    return left.stream()
        .flatMap(
            first ->
                right.stream()
                    .map(second -> Stream.concat(first.stream(), second.stream()).toList()))
        .toList();
  }

  String update(Update update) {
    return update.actions().stream()
        .collect(groupingBy(Expressions::verb, TreeMap::new, mapping(this::action, joining(", "))))
        .entrySet()
        .stream()
        .map(clause -> clause.getKey() + " " + clause.getValue())
        .collect(joining(" "));
  }

  private static String verb(Update.Action action) {
    if (action instanceof Update.Put || action instanceof Update.PutNext) {
      return "SET";
    }
    return action instanceof Update.Add ? "ADD" : "REMOVE";
  }

  private String action(Update.Action action) {
    String name = name(action.name());
    if (action instanceof Update.Put put) {
      return name
          + " = "
          + (put.ifAbsent()
              ? "if_not_exists(" + name + ", " + value(put.value()) + ")"
              : value(put.value()));
    }
    if (action instanceof Update.PutNext next) {
      return name + " = " + name(next.counter()) + " + " + value(1L);
    }
    if (action instanceof Update.Add add) {
      return name + " " + value(add.amount());
    }
    return name;
  }

  /** Call this and {@link #values} after the expressions have been made. */
  @Nullable Map<String, String> names() {
    return names.isEmpty() ? null : names;
  }

  @Nullable Map<String, AttributeValue> values() {
    return values.isEmpty() ? null : values;
  }

  private String name(String name) {
    String placeholder = "#n" + names.size();
    names.put(placeholder, name);
    return placeholder;
  }

  private String value(Object value) {
    String placeholder = ":v" + values.size();
    values.put(placeholder, AttributeValues.value(value));
    return placeholder;
  }
}
