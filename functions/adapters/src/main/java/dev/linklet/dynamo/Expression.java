package dev.linklet.dynamo;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The update and condition of one request, with placeholders for all its names and values. */
final class Expression {
  private final Map<String, String> names = new HashMap<>();
  private final Map<String, AttributeValue> values = new HashMap<>();
  private final Map<String, List<String>> clauses = new LinkedHashMap<>();
  private final List<String> conditions = new ArrayList<>();

  /** One of these must hold too, if there are any. */
  private List<String> alternatives = List.of();

  /** The key condition for a whole partition. */
  static Expression inPartition(String partition) {
    return new Expression().when(Schema.PARTITION_KEY, "=", partition);
  }

  /** A null value removes the attribute. */
  Expression set(String name, @Nullable Object value) {
    return value == null
        ? clause("REMOVE", name(name))
        : clause("SET", name(name) + " = " + value(value));
  }

  /** Removes an attribute of one entry of a list. */
  Expression removeFromEntry(String list, int index, String name) {
    return clause("REMOVE", name(list) + "[" + index + "]." + name(name));
  }

  Expression setIfAbsent(String name, Object value) {
    return clause("SET", name(name) + " = if_not_exists(" + name(name) + ", " + value(value) + ")");
  }

  /** Sets {@code name} to what {@code counter} is once this update has added one to it. */
  Expression setToNext(String name, String counter) {
    return clause("SET", name(name) + " = " + name(counter) + " + " + value(1));
  }

  /** Adds an amount to a number, or numbers to a set. */
  Expression add(String name, Object amount) {
    return clause("ADD", name(name) + " " + value(amount));
  }

  Expression when(String name, String comparison, Object value) {
    conditions.add(name(name) + " " + comparison + " " + value(value));
    return this;
  }

  Expression whenBetween(String name, Object low, Object high) {
    conditions.add(name(name) + " BETWEEN " + value(low) + " AND " + value(high));
    return this;
  }

  Expression whenBeginsWith(String name, String prefix) {
    conditions.add("begins_with(" + name(name) + ", " + value(prefix) + ")");
    return this;
  }

  /** Keeps an update from making an item that is not there. */
  Expression whenPresent() {
    conditions.add("attribute_exists(" + name(Schema.PARTITION_KEY) + ")");
    return this;
  }

  Expression whenAbsent(String name) {
    conditions.add("attribute_not_exists(" + name(name) + ")");
    return this;
  }

  Expression whenAbsentOrNot(String name, Object value) {
    return unless(name, "=", value);
  }

  Expression whenAbsentOrAtMost(String name, long value) {
    return unless(name, ">", value);
  }

  /**
   * Holds unless the item is there and will be kept beyond {@code purgeAt}; null stands for never.
   */
  Expression whenNotKeptBeyond(@Nullable Instant purgeAt) {
    if (purgeAt != null) {
      alternatives =
          List.of(
              "attribute_not_exists(" + name(Schema.PARTITION_KEY) + ")",
              name(Schema.PURGE_AT) + " <= " + value(purgeAt.getEpochSecond()));
    }
    return this;
  }

  /** Holds if the item is not there, or has this attribute. */
  Expression whenAbsentOr(String name) {
    alternatives =
        List.of(
            "attribute_not_exists(" + name(Schema.PARTITION_KEY) + ")",
            "attribute_exists(" + name(name) + ")");
    return this;
  }

  /** Holds while the attribute is as it was read; null stands for absent. */
  Expression whenStill(String name, @Nullable Object value) {
    return value == null ? whenAbsent(name) : when(name, "=", value);
  }

  boolean mentions(String name) {
    return names.containsValue(name);
  }

  String update() {
    return clauses.entrySet().stream()
        .map(clause -> clause.getKey() + " " + String.join(", ", clause.getValue()))
        .collect(joining(" "));
  }

  // DynamoDB refuses empty expressions and maps, so these three give null instead.

  @Nullable String condition() {
    String all = String.join(" AND ", conditions);
    if (alternatives.isEmpty()) {
      return all.isEmpty() ? null : all;
    }
    // Brackets would be shorter, but parsing them takes a tenth of dynalite's time for a click.
    return alternatives.stream()
        .map(alternative -> all.isEmpty() ? alternative : all + " AND " + alternative)
        .collect(joining(" OR "));
  }

  @Nullable Map<String, String> names() {
    return names.isEmpty() ? null : names;
  }

  @Nullable Map<String, AttributeValue> values() {
    return values.isEmpty() ? null : values;
  }

  /** A comparison with an absent attribute is false, so this holds then too. */
  private Expression unless(String name, String comparison, Object value) {
    conditions.add("NOT " + name(name) + " " + comparison + " " + value(value));
    return this;
  }

  private Expression clause(String verb, String action) {
    clauses.computeIfAbsent(verb, _verb -> new ArrayList<>()).add(action);
    return this;
  }

  private String name(String name) {
    String placeholder = "#n" + names.size();
    names.put(placeholder, name);
    return placeholder;
  }

  private String value(Object value) {
    String placeholder = ":v" + values.size();
    values.put(placeholder, Item.value(value));
    return placeholder;
  }
}
