package dev.linklet.platform.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A stored item. Its values are text, whole numbers, flags, lists, maps and sets of numbers. Null
 * stands for an absent attribute, and times are epoch milliseconds.
 */
public record Item(Map<String, Object> attributes) {
  public static Item at(Key key) {
    return empty()
        .with(Schema.PARTITION_KEY, key.partition())
        .with(Schema.SORT_KEY, key.sort())
        .with(Schema.VERSION, key.kind().version());
  }

  /** For a value that is nested in an item. */
  public static Item empty() {
    return new Item(new HashMap<>());
  }

  public Item with(String name, @Nullable Object value) {
    if (value != null) {
      attributes.put(name, stored(value));
    }
    return this;
  }

  public Item withAll(Map<String, @Nullable Object> values) {
    values.forEach(this::with);
    return this;
  }

  /** Null stands for never. */
  public Item purgedAt(@Nullable Instant time) {
    return with(Schema.PURGE_AT, ttl(time));
  }

  /** The value of the TTL attribute for a time. */
  public static @Nullable Long ttl(@Nullable Instant purgeAt) {
    return purgeAt == null ? null : purgeAt.getEpochSecond();
  }

  /** A value as it is stored. What is none of the stored types becomes its text. */
  static Object stored(Object value) {
    if (value instanceof String || value instanceof Boolean) {
      return value;
    }
    if (value instanceof Number number) {
      return number.longValue();
    }
    if (value instanceof Instant time) {
      return time.toEpochMilli();
    }
    if (value instanceof Item item) {
      return Map.copyOf(item.attributes());
    }
    if (value instanceof Set<?> numbers) {
      return numbers.stream().map(Item::stored).collect(toSet());
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Item::stored).toList();
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .collect(toMap(entry -> entry.getKey().toString(), entry -> stored(entry.getValue())));
    }
    return value instanceof Enum<?> constant ? Values.spelling(constant) : value.toString();
  }

  public String sortKey() {
    return text(Schema.SORT_KEY);
  }

  public boolean has(String name) {
    return attributes.containsKey(name);
  }

  public String text(String name) {
    return (String) attribute(name);
  }

  public @Nullable String textOrNull(String name) {
    return has(name) ? text(name) : null;
  }

  public UUID id(String name) {
    return UUID.fromString(text(name));
  }

  public long number(String name) {
    return ((Number) attribute(name)).longValue();
  }

  public long numberOr(String name, long absent) {
    return has(name) ? number(name) : absent;
  }

  public Instant time(String name) {
    return Instant.ofEpochMilli(number(name));
  }

  public @Nullable Instant timeOrNull(String name) {
    return has(name) ? time(name) : null;
  }

  /** Null for an item that is kept for ever. */
  public @Nullable Instant purgeAt() {
    return has(Schema.PURGE_AT) ? Instant.ofEpochSecond(number(Schema.PURGE_AT)) : null;
  }

  public boolean flag(String name) {
    return has(name) && (Boolean) attribute(name);
  }

  public List<String> texts(String name) {
    return has(name)
        ? ((List<?>) attribute(name)).stream().map(String.class::cast).toList()
        : List.of();
  }

  /** How many numbers a set attribute holds. */
  public int setSize(String name) {
    return has(name) ? ((Set<?>) attribute(name)).size() : 0;
  }

  public Item nested(String name) {
    return of(attribute(name));
  }

  public List<Item> nestedList(String name) {
    return ((List<?>) attribute(name)).stream().map(Item::of).toList();
  }

  /** The numbers whose names start with {@code prefix}, by the rest of their names. */
  public Map<String, Long> numbers(String prefix) {
    return attributes.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .collect(toMap(name -> name.substring(prefix.length()), this::number));
  }

  @SuppressWarnings("unchecked") // Every stored map has names for keys.
  private static Item of(Object map) {
    return new Item((Map<String, Object>) map);
  }

  private Object attribute(String name) {
    return requireNonNull(attributes.get(name), name);
  }
}
