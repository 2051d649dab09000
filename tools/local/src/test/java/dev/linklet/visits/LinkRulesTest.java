package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkRulesTest extends ServiceTest {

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
