package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VisitTest extends ServiceTest {
  @Test
  void aLiveLinkRedirectsAndIsNeverCached() {
    Reply link = app.create("url", URL).expect(201);
    assertThat(link.text("shortUrl")).isEqualTo(Service.BASE_URL + "/" + link.text("code"));
    assertThat(link.text("expiresAt")).isEqualTo("2030-07-01T12:00:00Z");
    assertThat(app.visit(link.text("code")).expect(302).headers())
        .isEqualTo(Map.of("Location", URL, "Cache-Control", "no-store"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s/sale",
        "sale/",
        "sale.",
        "sale),",
        "sale!]>",
        "sale?utm=1",
        "s/sale;",
        "sale。",
        "sale ",
        "sale\u200B",
        "sale\u200D",
        "sale\"",
        "sale’",
        "sale&utm_source=mail"
      })
  void whatSurroundsACodeDoesNotMatter(String path) {
    app.link(URL, "code", "sale");
    assertThat(app.visit(path).location()).isEqualTo(URL);
  }

  @Test
  void withNoRetentionALinkStillLivesToItsLastMillisecond() throws Exception {
    restartWith("RETENTION=0");
    String code = app.link(URL, "expiresAt", "2030-06-01T12:00:01.900Z");
    service.clock.advance(Duration.ofMillis(1899));
    assertThat(app.visit(code).location()).isEqualTo(URL);
  }

  @Test
  void aPermanentLinkHasNoExpiry() {
    Reply link = app.create("url", URL, "type", "permanent");
    assertThat(link.json().get("expiresAt").isNull()).isTrue();
    service.clock.advance(Duration.ofDays(10_000));
    app.visit(link.text("code")).expect(302);
  }

  @Test
  void browsersGetAPageAndOtherClientsAProblem() {
    assertThat(app.visit("nope", "accept", "text/html,*/*").expect(404).body())
        .contains("<h1>Link not found</h1>");
    assertThat(app.visit("nope").expect(404).headers())
        .containsEntry("Content-Type", "application/problem+json");
    assertThat(app.send("HEAD", "/nope", null).expect(404).body()).isEmpty();
  }

  @Test
  void theFallbackTakesDeadLinksAndTheRoot() throws Exception {
    assertThat(app.visit("").location()).isEqualTo(Service.BASE_URL + "/console");
    restartWith("FALLBACK_URL=https://example.org/?from=short", "HIDE_REFERRER=true");
    String used = app.link(URL, "type", "once");
    assertThat(app.visit(used).headers()).containsEntry("Referrer-Policy", "no-referrer");
    assertThat(Stream.of("", "nope", used).map(path -> app.visit(path).expect(302).location()))
        .containsOnly("https://example.org/?from=short");
  }

  @Test
  void aScheduledLinkIsUnknownUntilItStarts() {
    String code = app.link(URL, "startsAt", "2030-06-01T14:00:10+02:00");
    app.visit(code).expect(404);
    service.clock.advance(Duration.ofSeconds(10));
    assertThat(app.visit(code).location()).isEqualTo(URL);
  }

  @ParameterizedTest
  @CsvSource({
    "https://e.com/p#top,a=1&b=%2F+,https://e.com/p?a=1&b=%2F+#top",
    "https://e.com/?a=1,a=2&%61=3&b,https://e.com/?a=1&b",
    "https://e.com/?#x?a,a=1,https://e.com/?a=1#x?a",
    "https://e.com/?a=1,a=2,https://e.com/?a=1",
    "https://e.com/,q=é #,https://e.com/?q=%C3%A9%20%23"
  })
  void forwardQueryAddsOnlyKeysThatTheTargetLacks(String target, String query, String location) {
    assertThat(app.visit(app.link(target, "forwardQuery", true) + "?" + query).location())
        .isEqualTo(location);
  }

  @Test
  void filesThatProgramsAskForNeverGoToTheFallback() throws Exception {
    restartWith("FALLBACK_URL=https://example.org/");
    assertThat(app.visit("robots.txt").expect(200).body()).isEqualTo("User-agent: *\nDisallow:\n");
    assertThat(
            Stream.of("favicon.ico", ".well-known/assetlinks.json")
                .map(path -> app.visit(path).status()))
        .containsOnly(404);
  }
}
