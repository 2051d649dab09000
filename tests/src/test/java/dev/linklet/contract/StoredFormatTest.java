package dev.linklet.contract;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.resource.Resources;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.ServiceTest;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** What a release stored must open in every later one. Never edit the files that this reads. */
abstract class StoredFormatTest extends ServiceTest {
  final JsonNode stored;

  StoredFormatTest(String folder) {
    stored = Reply.parse(Resources.read("/" + folder + "/stored.json"));
  }

  @BeforeEach
  void load() throws Exception {
    if (stored.has("settings")) {
      restartWith(
          stored.get("settings").valueStream().map(JsonNode::asText).toArray(String[]::new));
    }
    service.clock.set(stored.get("writtenAt").asText());
    stored
        .get("items")
        .forEach(
            item ->
                Servers.CLIENT.putItem(put -> put.tableName(service.table).item(attributes(item))));
  }

  @Test
  void readsGiveAllThatTheyGaveThen() {
    assertThat(stored.get("answers").properties())
        .isNotEmpty()
        .allSatisfy(
            answer ->
                assertHolds(app.api("GET", answer.getKey()).expect(200).json(), answer.getValue()));
  }

  @Test
  void oldLogLinesAreNotCountedAgain() {
    stored.get("log").forEach(line -> service.log.add(line.asText()));
    service.countClicks();
    readsGiveAllThatTheyGaveThen();
  }

  /** Later releases may add members. */
  private static void assertHolds(JsonNode now, JsonNode then) {
    if (then.isObject()) {
      then.forEachEntry((name, value) -> assertHolds(now.path(name), value));
    } else if (then.isArray()) {
      assertThat(now).hasSameSizeAs(then);
      IntStream.range(0, then.size()).forEach(i -> assertHolds(now.get(i), then.get(i)));
    } else {
      assertThat(now).isEqualTo(then);
    }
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
      case "L" ->
          AttributeValue.fromL(value.valueStream().map(StoredFormatTest::attribute).toList());
      default -> AttributeValue.fromM(attributes(value));
    };
  }
}
