package dev.linklet.platform.table.dynamo;

import static java.util.stream.Collectors.toSet;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** An item's values as the SDK holds them, both ways. */
final class AttributeValues {
  private AttributeValues() {}

  static Map<String, AttributeValue> of(Key key) {
    return Map.of(
        Schema.PARTITION_KEY,
        AttributeValue.fromS(key.partition()),
        Schema.SORT_KEY,
        AttributeValue.fromS(key.sort()));
  }

  static Map<String, AttributeValue> of(Map<?, ?> attributes) {
    var values = new HashMap<String, AttributeValue>();
    attributes.forEach((name, value) -> values.put((String) name, value(value)));
    return values;
  }

  static AttributeValue value(Object value) {
    if (value instanceof Long number) {
      return AttributeValue.fromN(number.toString());
    }
    if (value instanceof Boolean flag) {
      return AttributeValue.fromBool(flag);
    }
    if (value instanceof Set<?> numbers) {
      return AttributeValue.fromNs(numbers.stream().map(String::valueOf).toList());
    }
    if (value instanceof List<?> list) {
      return AttributeValue.fromL(list.stream().map(AttributeValues::value).toList());
    }
    return value instanceof Map<?, ?> map
        ? AttributeValue.fromM(of(map))
        : AttributeValue.fromS((String) value);
  }

  static Item item(Map<String, AttributeValue> values) {
    var attributes = new HashMap<String, Object>();
    values.forEach((name, value) -> attributes.put(name, plain(value)));
    return new Item(attributes);
  }

  private static Object plain(AttributeValue value) {
    return switch (value.type()) {
      case S -> value.s();
      case N -> Long.valueOf(value.n());
      case BOOL -> value.bool();
      case NS -> value.ns().stream().map(Long::valueOf).collect(toSet());
      case L -> value.l().stream().map(AttributeValues::plain).toList();
      case M -> item(value.m()).attributes();
      // No release writes another type, so this is an attribute that nothing reads.
      default -> value;
    };
  }
}
