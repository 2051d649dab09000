package dev.linklet.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import dev.linklet.rig.StoredItems;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a release stored must open in every later one. Never edit the files that this reads. */
abstract class StoredFormatTest extends ServerTest {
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
  }

  /** The answers must hold before the migrations too, but for those that wait for the tags. */
  void migrate() {
    assertAnswers(path -> !needsTags(path));
    stored
        .get("answers")
        .propertyStream()
        .map(Map.Entry::getKey)
        .filter(StoredFormatTest::needsTags)
        .forEach(path -> app.api("GET", path).expect(503));
    service.migrate();
    // An instance remembers for a moment that a migration was under way.
    app = service.instance();
  }

  @Test
  void readsGiveAllThatTheyGaveThen() {
    migrate();
    assertAnswers(_path -> true);
    assertThat(service.items())
        .filteredOn(StoredFormatTest::isOfCounting)
        .isNotEmpty()
        .allMatch(item -> item.sortKey().equals("total") && item.number("v") == 2);
    service.insights(service.clock).rebuildTotals();
    assertAnswers(_path -> true);
  }

  @Test
  void oldLogLinesAreNotCountedAgain() {
    migrate();
    countOldLog();
    assertAnswers(_path -> true);
  }

  @Test
  void oldLogLinesCountWhereTheyHaveNotBeenCounted() {
    for (var item : service.items()) {
      // An erased link's mark must stay, or its lines would bring its target back.
      if (isOfCounting(item) && !item.has("erased")) {
        service.remove(item);
      }
    }
    service.migrate();
    app = service.instance();
    assertThatThrownBy(() -> assertAnswers(_path -> true)).isInstanceOf(AssertionError.class);
    countOldLog();
    assertAnswers(_path -> true);
  }

  private void countOldLog() {
    service.countClicks(stored.get("log").valueStream().map(JsonNode::asText).toList());
  }

  private static boolean isOfCounting(Item item) {
    return item.text("pk").matches("(clicks|day|members|erased)#.*");
  }

  private static boolean needsTags(String path) {
    return path.startsWith("/tags") || path.contains("tag=");
  }

  private void assertAnswers(Predicate<String> paths) {
    assertThat(stored.get("answers").properties())
        .filteredOn(answer -> paths.test(answer.getKey()))
        .isNotEmpty()
        .allSatisfy(
            answer ->
                assertHolds(app.api("GET", answer.getKey()).expect(200).json(), answer.getValue()));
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
