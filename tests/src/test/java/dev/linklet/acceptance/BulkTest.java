package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BulkTest extends ServiceTest {
  private static final Map<String, String> SPRING = Map.of("campaign", "spring");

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
    assertThat(run(app, "filter", SPRING, "change", change, "dryRun", true))
        .containsExactly(250, 0, 0);
    assertThat(run(app, "filter", SPRING, "change", change)).containsExactly(250, 250, 0);
    assertThat(Stream.of(codes.get(7), other).map(code -> service.second.visit(code).location()))
        .containsExactly(URL + "2?t=7", URL);
    service.clock.advance(Duration.ofMinutes(1));
    assertThat(run(app, "filter", SPRING, "change", change)).containsExactly(250, 0, 0);
    assertThat(app.api("GET", "/tags").body()).startsWith("{\"tags\":[\"new\"],");
  }

  @Test
  void thePasswordIsSetOnceButAnotherOneIsSetAgain() {
    app.link(URL, "campaign", "spring");
    assertThat(
            Stream.of("a", "a", "b")
                .map(
                    password ->
                        run(app, "filter", SPRING, "change", Map.of("password", password)).get(1)))
        .containsExactly(1, 0, 1);
  }

  @Test
  void eachLinkIsJudgedAsASingleChangeWouldBe() {
    Instance writer = service.withKey("write");
    List<String> codes = List.of(writer.link(URL), app.link(URL), app.link(URL, "type", "once"));
    JsonNode result =
        writer
            .api("POST", "/bulk", "filter", Map.of("codes", codes), "delete", true)
            .expect(200)
            .json();
    assertThat(result.toString())
        .startsWith("{\"matched\":3,\"changed\":1,")
        .contains(codes.get(1), codes.get(2), "forbidden");
    assertThat(codes.stream().map(code -> app.visit(code).status())).containsExactly(404, 302, 302);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"filter": {}, "delete": true}                                   | filter
          {"filter": {"tag": " "}, "delete": true}                         | tag
          {"filter": {"targetHost": ""}, "delete": true}                   | targetHost
          {"filter": {"codes": []}, "delete": true}                        | filter
          {"filter": {"tags": "a"}, "delete": true}                        | tags
          {"filter": "all", "delete": true}                                | filter
          {"filter": {"tag": "a"}}                                         | change
          {"filter": {"tag": "a"}, "change": {}}                           | change
          {"filter": {"tag": "a"}, "change": {"code": "x"}}                | code
          {"filter": {"tag": "a"}, "change": {"replaceUrl": {"from": "x"}}} | to
          """)
  void aBadRequestIsNamed(String body, String field) {
    assertThat(app.send("POST", "/api/v1/bulk", body).expect(400).text("field")).isEqualTo(field);
  }

  /** The matched, changed and failed links of all calls. */
  private static List<Integer> run(Instance caller, Object... fields) {
    var totals = new int[3];
    ObjectNode body = Instance.object(fields);
    do {
      JsonNode result = caller.send("POST", "/api/v1/bulk", body.toString()).expect(200).json();
      totals[0] += result.get("matched").asInt();
      totals[1] += result.get("changed").asInt();
      totals[2] += result.get("failures").size();
      body.set("cursor", result.get("next"));
    } while (body.hasNonNull("cursor"));
    return IntStream.of(totals).boxed().toList();
  }
}
