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
import org.junit.jupiter.params.provider.ValueSource;

/** Which links a bulk change reaches, and what it says of those that it does not. */
class BulkReachTest extends ServiceTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"externalId\":\"\"",
        "\"externalId\":null",
        "\"q\":\"\u00a0\"",
        "\"tag\":\" \"",
        "\"domain\":\"\"",
        "\"targetHost\":\"\"",
        "\"codes\":null"
      })
  void noBlankValueWidensAChange(String blank) {
    String code = app.link(URL, "campaign", "spring");
    assertThat(
            app.send(
                    "POST",
                    "/api/v1/bulk",
                    "{\"filter\":{\"campaign\":\"spring\"," + blank + "},\"delete\":true}")
                .expect(400)
                .text("detail"))
        .contains(blank.split("\"", -1)[1], "blank");
    app.visit(code).expect(302);
  }

  @Test
  void norDoesOneWidenAnEraseOrAWebhook() {
    app.api("DELETE", "/links/" + app.link(URL) + "?erase=true&id=").expect(400);
    app.api("POST", "/webhooks", "url", URL, "tag", "").expect(400);
  }

  @Test
  void eachNamedCodeThatIsOutOfReachIsAFailure() {
    String secret = service.withKey("write").link(URL, "type", "once");
    JsonNode result =
        bulk(
            service.withKey("editor"),
            "filter",
            Map.of("codes", List.of(secret, "nothing")),
            "delete",
            true);
    assertThat(result.get("failures"))
        .extracting(failure -> failure.get("code").asText() + " " + failure.at("/error/status"))
        .containsExactlyInAnyOrder(secret + " 403", "nothing 404");
  }

  @Test
  void onePersonIsErasedFromEveryCampaignDeletedLinksIncluded() {
    List<String> codes =
        Stream.of("a", "b", "c")
            .map(
                name ->
                    app.link(
                        URL + "/ada",
                        "campaign",
                        name,
                        "externalId",
                        "ada@example.com",
                        "code",
                        "ada-" + name))
            .toList();
    app.api("DELETE", "/links/ada-b").expect(204);
    app.api("DELETE", "/links/ada-c").expect(204);
    app.link(URL + "/bo", "campaign", "c", "externalId", "bo", "code", "ada-c");
    Map<String, String> ada = Map.of("externalId", "ada@example.com");

    service.withKey("editor").api("POST", "/bulk", "filter", ada, "erase", true).expect(403);
    app.api("POST", "/bulk", "filter", ada, "erase", true, "delete", true).expect(400);
    assertThat(bulk(app, "filter", ada, "erase", true, "dryRun", true).toString())
        .startsWith("{\"matched\":3,\"changed\":0,");
    assertThat(bulk(app, "filter", ada, "erase", true).toString())
        .startsWith("{\"matched\":3,\"changed\":3,");
    assertThat(service.items().toString()).doesNotContain("ada@", URL + "/ada");
    assertThat(codes.stream().map(code -> app.visit(code).status())).containsExactly(404, 404, 302);
  }

  @Test
  void aHandOverTakesDeletedLinksAlong() {
    Instance leaver = service.withKey("write");
    Instance heir = service.withKey("write");
    String code = leaver.link(URL, "type", "once");
    leaver.api("DELETE", "/links/" + code).expect(204);
    assertThat(
            bulk(app, "filter", Map.of("owner", id(leaver)), "change", Map.of("owner", id(heir)))
                .get("changed")
                .asInt())
        .isEqualTo(1);
    app.visit(code).expect(404);
    heir.api("POST", "/links/" + code + "/restore").expect(200);
  }

  private static String id(Instance caller) {
    return caller.api("GET", "/me").json().at("/key/id").asText();
  }

  private static JsonNode bulk(Instance caller, Object... fields) {
    JsonNode result = caller.api("POST", "/bulk", fields).expect(200).json();
    assertThat(result.get("next").isNull()).isTrue();
    return result;
  }
}
