package dev.linklet.channels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Instance;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RedirectOptionsTest extends ServiceTest {
  @Test
  void onlyAnOpenPermanentLinkWithNoRulesCanBeKeptByBrowsers() {
    app.link(URL, "code", "moved", "type", "permanent", "redirectStatus", 301);
    app.link(URL, "code", "form", "passwordHash", SESAME_HASH, "redirectStatus", 307);

    assertThat(app.visit("moved").expect(301).headers())
        .containsEntry("Cache-Control", "private, max-age=3600");
    app.send("POST", "/form", "password=sesame").expect(303);
    assertThat(app.visit(app.link(URL, "redirectStatus", 307)).expect(307).headers())
        .containsEntry("Cache-Control", "no-store");
    assertThat(
            Stream.of(
                app.create("url", URL, "redirectStatus", 308),
                app.create("url", URL, "redirectStatus", 303),
                app.api("PATCH", "/links/moved", "maxVisits", 3),
                app.api(
                    "PATCH", "/links/moved", "rules", List.of(Map.of("percent", 5, "url", URL)))))
        .extracting(reply -> reply.expect(400).text("field"))
        .containsOnly("redirectStatus");
  }

  @Test
  void aRuleHoldsFromItsStartUntilJustBeforeItsEnd() {
    Instant now = service.clock.instant();
    String code =
        app.link(
            URL,
            "rules",
            List.of(
                Map.of(
                    "from",
                    now.plusSeconds(10).toString(),
                    "until",
                    now.plusSeconds(20).toString(),
                    "percent",
                    100,
                    "url",
                    URL + "/sale"),
                Map.of(
                    "from", now.plusSeconds(20).toString(), "percent", 100, "url", URL + "/over")));

    var seen = new ArrayList<String>();
    for (int n = 0; n < 3; n++) {
      seen.add(app.visit(code).location());
      service.clock.advance(Duration.ofSeconds(10));
    }

    assertThat(seen).containsExactly(URL, URL + "/sale", URL + "/over");
    app.create(
            "url",
            URL,
            "rules",
            List.of(Map.of("from", now.toString(), "until", now.toString(), "url", URL)))
        .expect(400);
  }

  @Test
  void aScanIsCountedApartAndItsMarkIsNeverForwarded() {
    String code = app.link(URL, "forwardQuery", true);

    assertThat(app.visit(code + "?lk=qr&a=1", "user-agent", Instance.BROWSER).location())
        .isEqualTo(URL + "?a=1");
    app.visit(code + "?talk=qr", "user-agent", Instance.BROWSER);
    service.countClicks();

    assertThat(
            Stream.of("qr", "link")
                .map(
                    trigger ->
                        app.api("GET", "/insights?trigger=" + trigger)
                            .json()
                            .at("/totals/clicks")
                            .asInt()))
        .containsExactly(1, 1);
  }
}
