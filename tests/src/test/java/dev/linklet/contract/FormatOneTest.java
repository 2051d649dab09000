package dev.linklet.contract;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.local.server.ServerProcess;
import dev.linklet.resource.Resources;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.ServiceTest;
import java.net.URL;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * What the first release stored must open in every later one. Never edit the files that this reads.
 */
class FormatOneTest extends ServiceTest {
  private final JsonNode stored = Reply.parse(Resources.read("/format-1/stored.json"));

  @BeforeEach
  void load() {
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
  void linksKeysAndReservationsStillWork() {
    assertThat(Stream.of("full", "used", "deleted").map(code -> app.visit(code).status()))
        .containsExactly(302, 410, 404);
    app.send("POST", "/locked", "password=sesame").expect(303);
    app.as(stored.get("key").asText()).api("PATCH", "/links/full", "title", "Edited").expect(200);
    app.create("url", URL, "reuse", true).expect(200);
    app.create("url", URL, "idempotencyKey", "one").expect(200);
  }

  @Test
  void theCounterGoesOnWhereItWas() {
    assertThat(app.link(URL)).isEqualTo(stored.get("nextCode").asText());
  }

  @Test
  void oldLogLinesAreNotCountedAgain() {
    stored.get("log").forEach(line -> service.log.add(line.asText()));
    service.countClicks();
    readsGiveAllThatTheyGaveThen();
  }

  @Test
  void aCacheEntryIsUnderstood() {
    try (var redis = new Jedis(ServerProcess.LOOPBACK, Servers.REDIS.port())) {
      redis.set("linklet:v1:" + service.table + ":cached", stored.get("cacheEntry").asText());
    }
    assertThat(app.visit("cached?b=2").location()).isEqualTo(URL + "?b=2");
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
      case "L" -> AttributeValue.fromL(value.valueStream().map(FormatOneTest::attribute).toList());
      default -> AttributeValue.fromM(attributes(value));
    };
  }
}
