package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShlinkRulesTest extends ServiceTest {
  private static final String RULES = "/rest/v3/short-urls/a/b/redirect-rules";

  @Test
  void rulesSentBackWithOneMoreKeepTheirNamesAndLists() {
    Map<String, ?> named =
        Map.of(
            "name",
            "DACH",
            "country",
            List.of("DE", "AT"),
            "language",
            List.of("de"),
            "url",
            URL + "/de");
    app.link(URL, "code", "a/b", "rules", List.of(named));
    JsonNode shown = app.send("GET", RULES, null).expect(200).json();
    assertThat(shown.get("defaultLongUrl").asText()).isEqualTo(URL);
    assertThat(shown.findValuesAsText("matchValue")).containsExactly("DE", "de", "AT", "de");

    ((ArrayNode) shown.get("redirectRules")).insert(0, rule("device", "ios"));
    JsonNode saved = app.send("POST", RULES, shown.toString()).expect(200).json();

    assertThat(saved.findValuesAsText("priority")).containsExactly("1", "2", "3");
    assertThat(app.api("GET", "/links/a:b").json().at("/rules/1"))
        .isEqualTo(Reply.JSON.valueToTree(named));
    assertThat(app.visit("a/b", "user-agent", Instance.BROWSER).location())
        .isEqualTo(URL + "/ruled");
  }

  @ParameterizedTest
  @CsvSource({
    "query-param, x, query-param",
    "geolocation-city-name, Bonn, city-name",
    "device, windows, windows",
    "language, '', language",
    "geolocation-country-code, UK, UK"
  })
  void aRuleThatCannotBeKeptIsRefusedByName(String type, String value, String named) {
    app.link(URL, "code", "a/b");

    Reply reply =
        app.send(
                "POST",
                RULES,
                Instance.object("redirectRules", List.of(rule("device", "ios"), rule(type, value)))
                    .toString())
            .expect(400);

    assertThat(reply.text("detail")).startsWith("redirectRules").contains(named);
    assertThat(app.send("GET", RULES, null).json().get("redirectRules")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{}",
        "{\"redirectRules\":3}",
        "{\"redirectRules\":[null]}",
        "{\"redirectRules\":[{}]}",
        "{\"redirectRules\":[{\"longUrl\":\"https://example.com\",\"conditions\":[null]}]}"
      })
  void aBodyThatIsNoListOfRulesIsRefused(String body) {
    app.link(URL, "code", "a/b");

    assertThat(app.send("POST", RULES, body).expect(400).text("detail"))
        .startsWith("redirectRules");
  }

  @Test
  void aSplitTestIsNeitherHiddenNorOverwritten() {
    app.link(URL, "code", "a/b", "rules", List.of(Map.of("percent", 50, "url", URL + "/b")));

    assertThat(app.send("GET", RULES, null).expect(400).text("detail")).contains("split test");
    app.send("POST", RULES, "{\"redirectRules\":[]}").expect(400);
    assertThat(app.api("GET", "/links/a:b").json().get("rules")).hasSize(1);
  }

  private static JsonNode rule(String type, String value) {
    return Instance.object(
        "longUrl",
        URL + "/ruled",
        "conditions",
        List.of(Instance.object("type", type, "matchKey", null, "matchValue", value)));
  }
}
