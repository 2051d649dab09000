package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.http.Request;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkRulesTest extends ServiceTest {
  private static final String SECRET = "0123456789abcdef";
  private static final List<Map<String, ?>> SPLIT =
      List.of(Map.of("percent", 50, "url", URL + "/b"));

  @Test
  void theFirstRuleThatHoldsGivesTheTargetWithNoFurtherCallAlsoInAnOutage() throws Exception {
    restartWith("ORIGIN_SECRET=" + SECRET);
    String code =
        app.link(
            URL,
            "forwardQuery",
            true,
            "campaign",
            "spring",
            "rules",
            List.of(
                Map.of(
                    "name",
                    "App Store ä",
                    "device",
                    List.of("ios"),
                    "language",
                    List.of("de"),
                    "url",
                    URL + "/ios"),
                Map.of("country", List.of("de"), "url", URL + "/de")));
    service.dynamo.fail(_call -> DynamoProxy.Fault.ERROR_500);
    service.clock.advance(Duration.ofMinutes(10));
    assertThat(
            Stream.of(
                    service.second.visit(
                        code + "?a=1", "user-agent", Instance.BROWSER, "accept-language", "de-AT"),
                    service.second.visit(
                        code,
                        "user-agent",
                        Instance.BROWSER,
                        "cloudfront-viewer-country",
                        "DE",
                        Request.ORIGIN_SECRET_HEADER,
                        SECRET),
                    service.second.visit(code, "cloudfront-viewer-country", "DE"))
                .map(Reply::location))
        .containsExactly(URL + "/ios?a=1", URL + "/de", URL);
    service.dynamo.heal();
    service.countClicks();
    assertThat(
            Stream.of("/links/" + code, "/campaigns/spring")
                .map(path -> app.api("GET", path + "/stats").json().get("rules").toString()))
        .containsOnly("{\"App Store ä\":1,\"rule 2\":1,\"default\":1}");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aVisitorKeepsTheirSideAndARepeatedVisitItsTarget(boolean limited) {
    String code = app.link(URL, "rules", SPLIT, "maxVisits", limited ? 1000 : null);
    IntFunction<String> from =
        n -> service.either(n).visit(code, "test-address", "198.51.100." + n % 30).location();
    List<String> sides = IntStream.range(0, 30).mapToObj(from).toList();
    assertThat(sides)
        .containsOnly(URL, URL + "/b")
        .isEqualTo(IntStream.range(30, 60).mapToObj(from).toList());
    assertThat(
            IntStream.range(0, 30)
                .mapToObj(
                    n ->
                        service
                            .either(n)
                            .send(
                                "POST", "/" + code, "visit=same", "test-address", "198.51.100." + n)
                            .location()))
        .containsOnly(sides.get(0));
    assertThat(service.log.toString().contains("example.com")).isEqualTo(!limited);
  }

  @Test
  void anEndedLinkGoesToItsExpiredUrlUncountedButADisabledOneDoesNot() {
    String once = app.link(URL, "type", "once", "expiredUrl", URL + "/over");
    String expiring = app.link(URL, "ttl", 5, "expiredUrl", URL + "/over");
    app.visit(once).expect(302);
    service.clock.advance(Duration.ofMinutes(2));
    service.log.clear();
    assertThat(Stream.of(once, once, expiring, expiring).map(code -> app.visit(code).location()))
        .containsOnly(URL + "/over");
    assertThat(service.log).noneMatch(line -> line.contains("\"visit\""));
    app.api("PATCH", "/links/" + expiring, "disabled", true).expect(200);
    app.visit(expiring).expect(410);
  }

  @Test
  void filtersAndReplacementsSeeEveryUrl() {
    String code =
        app.link(
            URL,
            "expiredUrl",
            "https://old.example/over",
            "rules",
            List.of(Map.of("percent", 100, "url", "https://old.example/b")));
    app.api(
            "POST",
            "/bulk",
            "filter",
            Map.of("targetHost", "old.example"),
            "change",
            Map.of(
                "replaceUrl", Map.of("from", "https://old.example/", "to", "https://new.example/")))
        .expect(200);
    assertThat(app.api("GET", "/links/" + code).body())
        .contains(URL, "https://new.example/over", "https://new.example/b");
    assertThat(app.api("GET", "/links/" + code + "/history").body())
        .contains("https://old.example/b");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "rules": [{"url": "https://a.example/"}]                         | rules must each have
          "rules": [{"percent": 5}]                                        | url is required
          "rules": [{"percent": 5, "url": "https://s.example.com/x"}]      | The url of rule 1 points at this shortener
          "rules": [{"country": ["UK"], "url": "https://a.example/"}]      | use ISO codes
          "rules": [{"device": ["tv"], "url": "https://a.example/"}]       | device must be one of
          "rules": [{"devices": ["ios"], "url": "https://a.example/"}]     | devices is not a field
          "rules": [null]                                                  | rules has a value that is not an object
          "rules": [{"percent": 60, "url": "https://a.example/"}, {"percent": 41, "url": "https://a.example/"}] | add up to 101
          "expiredUrl": "example.com"                                      | expiredUrl has no scheme
          """)
  void aBadRuleIsNamed(String member, String detail) {
    assertThat(
            app.send("POST", "/api/v1/links", "{\"url\": \"" + URL + "\", " + member + "}")
                .text("detail"))
        .contains(detail);
  }

  @Test
  void aLinksTargetsHaveALimitTogether() {
    assertThat(
            app.create(
                    "url",
                    URL,
                    "rules",
                    Collections.nCopies(5, Map.of("percent", 1, "url", URL + "x".repeat(7000))))
                .expect(400)
                .text("detail"))
        .contains("32,000");
  }
}
