package dev.linklet.rig;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The items of a release's fixture, which are in DynamoDB's own JSON. */
public final class StoredItems {
  private StoredItems() {}

  public static void load(JsonNode fixture, Service service) {
    fixture
        .get("items")
        .forEach(
            item ->
                Servers.CLIENT.putItem(put -> put.tableName(service.table).item(attributes(item))));
  }

  private static Map<String, AttributeValue> attributes(JsonNode item) {
    return item.propertyStream()
        .collect(toMap(Map.Entry::getKey, member -> attribute(member.getValue())));
  }

  private static AttributeValue attribute(JsonNode typed) {
    JsonNode value = typed.elements().next();
    return switch (typed.fieldNames().next()) {
      case "S" -> AttributeValue.fromS(value.asText());
      case "N" -> AttributeValue.fromN(value.asText());
      case "BOOL" -> AttributeValue.fromBool(value.asBoolean());
      case "SS" -> AttributeValue.fromSs(value.valueStream().map(JsonNode::asText).toList());
      case "NS" -> AttributeValue.fromNs(value.valueStream().map(JsonNode::asText).toList());
      case "L" -> AttributeValue.fromL(value.valueStream().map(StoredItems::attribute).toList());
      default -> AttributeValue.fromM(attributes(value));
    };
  }
}
