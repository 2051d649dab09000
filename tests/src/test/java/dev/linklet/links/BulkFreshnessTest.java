package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServerTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bulk change acts on, and caches, what is stored now. */
class BulkFreshnessTest extends ServerTest {
  private static final Map<String, String> SPRING = Map.of("campaign", "spring");

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFilterIsJudgedAgainOnTheRevisionThatIsWritten(boolean delete) {
    String code = app.link(URL, "title", "old");
    editWhileTheListLags(code, "title", "kept");
    JsonNode result =
        bulk(
            app,
            "filter",
            Map.of("q", "old"),
            delete ? "delete" : "change",
            delete ? true : Map.of("disabled", true));
    assertThat(result.get("changed").asInt()).isZero();
    app.visit(code).expect(302);
  }

  @Test
  void aChangeThatDoesNothingCachesNoOldSnapshot() {
    String code = app.link(URL, "title", "old");
    editWhileTheListLags(code, "type", "once");
    service.clock.advance(Duration.ofMinutes(2));
    bulk(app, "filter", Map.of("q", "old"), "change", Map.of("title", "old"));
    assertThat(Stream.generate(() -> app.visit(code).status()).limit(2)).containsExactly(302, 410);
  }

  private void editWhileTheListLags(String code, Object... fields) {
    bulk(app, "filter", Map.of("q", "old"), "delete", true, "dryRun", true);
    app.api("PATCH", "/links/" + code, fields).expect(200);
    dynamo.fail(_call -> DynamoProxy.Fault.STALE);
  }

  private static JsonNode bulk(Instance caller, Object... fields) {
    JsonNode result = caller.api("POST", "/bulk", fields).expect(200).json();
    assertThat(result.get("next").isNull()).isTrue();
    return result;
  }

  @Test
  void aRetargetKeepsEachRecipientsRestShowsAtOnceAndIsHarmlessToRepeat() {
    List<String> codes =
        app.links(
            250, n -> Map.of("url", URL + "?t=" + n, "campaign", "spring", "tags", List.of("Old")));
    String other = app.link(URL);
    Map<String, ?> change =
        Map.of(
            "replaceUrl",
            Map.of("from", URL, "to", URL + "2"),
            "addTags",
            List.of("new"),
            "removeTags",
            List.of("old"),
            "ttl",
            "90d");
    assertThat(app.bulkTotals("filter", SPRING, "change", change, "dryRun", true))
        .containsExactly(250, 0, 0);
    assertThat(app.bulkTotals("filter", SPRING, "change", change)).containsExactly(250, 250, 0);
    assertThat(Stream.of(codes.get(7), other).map(code -> service.second.visit(code).location()))
        .containsExactly(URL + "2?t=7", URL);
    service.clock.advance(Duration.ofMinutes(1));
    assertThat(app.bulkTotals("filter", SPRING, "change", change)).containsExactly(250, 0, 0);
    assertThat(app.api("GET", "/tags").body()).startsWith("{\"tags\":[\"new\"],");
  }
}
