package dev.linklet.rig;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.table.Item;
import java.util.List;
import java.util.Map;

/** The items of a release's fixture, which are in DynamoDB's own JSON. */
public final class StoredItems {
  private StoredItems() {}

  public static void load(JsonNode fixture, Service service) {
    of(fixture).forEach(service::store);
  }

  public static List<Item> of(JsonNode fixture) {
    return fixture.get("items").valueStream().map(item -> new Item(attributes(item))).toList();
  }

  private static Map<String, Object> attributes(JsonNode item) {
    return item.propertyStream()
        .collect(toMap(Map.Entry::getKey, member -> attribute(member.getValue())));
  }

  private static Object attribute(JsonNode typed) {
    JsonNode value = typed.elements().next();
    return switch (typed.fieldNames().next()) {
      case "S" -> value.asText();
      case "N" -> value.asLong();
      case "BOOL" -> value.asBoolean();
      case "NS" -> value.valueStream().map(JsonNode::asLong).collect(toSet());
      case "L" -> value.valueStream().map(StoredItems::attribute).toList();
      case "M" -> attributes(value);
      default -> throw new IllegalArgumentException("No release stored " + typed);
    };
  }
}
