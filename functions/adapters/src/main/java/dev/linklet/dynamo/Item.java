package dev.linklet.dynamo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.linklet.text.Values;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** A DynamoDB item. Null stands for an absent attribute, and times are epoch milliseconds. */
record Item(Map<String, AttributeValue> attributes) {
  /** An item's address. */
  record Key(String partition, String sort) {
    Map<String, AttributeValue> attributes() {
      return Map.of(
          Schema.PARTITION_KEY,
          AttributeValue.fromS(partition),
          Schema.SORT_KEY,
          AttributeValue.fromS(sort));
    }
  }

  static Item stored(Map<String, AttributeValue> attributes) {
    return ItemKind.checked(new Item(attributes));
  }

  /** For a value that is nested in an item. */
  static Item empty() {
    return new Item(new HashMap<>());
  }

  Key key() {
    return new Key(text(Schema.PARTITION_KEY), text(Schema.SORT_KEY));
  }

  /** How many numbers a set attribute holds. */
  int setSize(String name) {
    return has(name) ? attribute(name).ns().size() : 0;
  }

  static Item at(Key key) {
    return new Item(new HashMap<>(key.attributes())).with(ItemKind.VERSION, ItemKind.FIRST_VERSION);
  }

  Item with(String name, @Nullable Object value) {
    if (value != null) {
      attributes.put(name, value(value));
    }
    return this;
  }

  Item withAll(Map<String, @Nullable Object> values) {
    values.forEach(this::with);
    return this;
  }

  /** The value of the TTL attribute for a time. */
  static @Nullable Long ttl(@Nullable Instant purgeAt) {
    return purgeAt == null ? null : purgeAt.getEpochSecond();
  }

  static AttributeValue value(Object value) {
    if (value instanceof Number number) {
      return AttributeValue.fromN(number.toString());
    }
    if (value instanceof Instant time) {
      return value(time.toEpochMilli());
    }
    if (value instanceof Boolean flag) {
      return AttributeValue.fromBool(flag);
    }
    if (value instanceof Item item) {
      return AttributeValue.fromM(item.attributes());
    }
    if (value instanceof Set<?> numbers) {
      return AttributeValue.fromNs(numbers.stream().map(String::valueOf).toList());
    }
    if (value instanceof List<?> list) {
      return AttributeValue.fromL(list.stream().map(Item::value).toList());
    }
    if (value instanceof Map<?, ?> map) {
      return AttributeValue.fromM(
          map.entrySet().stream()
              .collect(
                  toMap(entry -> entry.getKey().toString(), entry -> value(entry.getValue()))));
    }
    return AttributeValue.fromS(
        value instanceof Enum<?> constant ? Values.spelling(constant) : value.toString());
  }

  boolean has(String name) {
    return attributes.containsKey(name);
  }

  String text(String name) {
    return attribute(name).s();
  }

  @Nullable String textOrNull(String name) {
    return has(name) ? text(name) : null;
  }

  UUID id(String name) {
    return UUID.fromString(text(name));
  }

  long number(String name) {
    return Long.parseLong(attribute(name).n());
  }

  Instant time(String name) {
    return Instant.ofEpochMilli(number(name));
  }

  @Nullable Instant timeOrNull(String name) {
    return has(name) ? time(name) : null;
  }

  long numberOr(String name, long absent) {
    return has(name) ? number(name) : absent;
  }

  /** Null for an item that is kept for ever. */
  @Nullable Instant purgeAt() {
    return has(Schema.PURGE_AT) ? Instant.ofEpochSecond(number(Schema.PURGE_AT)) : null;
  }

  boolean flag(String name) {
    return has(name) && attribute(name).bool();
  }

  List<String> texts(String name) {
    return has(name) ? attribute(name).l().stream().map(AttributeValue::s).toList() : List.of();
  }

  Item nested(String name) {
    return new Item(attribute(name).m());
  }

  List<Item> nestedList(String name) {
    return attribute(name).l().stream().map(value -> new Item(value.m())).toList();
  }

  /** The numbers whose names start with {@code prefix}, by the rest of their names. */
  Map<String, Long> numbers(String prefix) {
    return attributes.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .collect(toMap(name -> name.substring(prefix.length()), this::number));
  }

  private AttributeValue attribute(String name) {
    return requireNonNull(attributes.get(name), name);
  }
}
