package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BulkTest extends ServiceTest {
  @Test
  void aDryRunNamesTheLinksThatARunThenChanges() {
    String open = app.link(URL, "campaign", "spring");
    app.link(URL, "campaign", "spring", "disabled", true);
    for (boolean dryRun : List.of(true, false)) {
      JsonNode result =
          app.api(
                  "POST",
                  "/bulk",
                  "filter",
                  Map.of("campaign", "spring"),
                  "change",
                  Map.of("disabled", true),
                  "dryRun",
                  dryRun)
              .json();
      assertThat(result.get("changes").findValuesAsText("code")).containsExactly(open);
      assertThat(result.at("/changes/0/revision"))
          .isEqualTo(app.api("GET", "/links/" + open).json().get("revision"));
    }
  }

  private static final Map<String, String> SPRING = Map.of("campaign", "spring");

  @Test
  void thePasswordIsSetOnceButAnotherOneIsSetAgain() {
    app.link(URL, "campaign", "spring");
    assertThat(
            Stream.of("a", "a", "b")
                .map(
                    password ->
                        app.bulkTotals("filter", SPRING, "change", Map.of("password", password))
                            .get(1)))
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
}
