package dev.linklet.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.http.Request;
import dev.linklet.rig.DynamoProxy;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachedRulesTest extends ServerTest {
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
    dynamo.fail(_call -> DynamoProxy.Fault.ERROR_500);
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
    dynamo.heal();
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
}
