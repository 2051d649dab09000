package dev.linklet.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import dev.linklet.rig.ServiceTest;
import dev.linklet.rig.StoredItems;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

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
    StoredItems.load(stored, service);
    service.forgetMigrations();
    service.migrate();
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

  @Test
  void oldLogLinesCountWhereTheyHaveNotBeenCounted() {
    for (var item : service.items()) {
      // An erased link's mark must stay, or its lines would bring its target back.
      if (item.get("pk").s().matches("(clicks|day|members)#.*") && !item.containsKey("erased")) {
        Servers.CLIENT.deleteItem(
            delete ->
                delete
                    .tableName(service.table)
                    .key(Map.of("pk", item.get("pk"), "sk", item.get("sk"))));
      }
    }
    assertThatThrownBy(this::readsGiveAllThatTheyGaveThen).isInstanceOf(AssertionError.class);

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
}
