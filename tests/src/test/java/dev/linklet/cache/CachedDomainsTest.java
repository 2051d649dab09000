package dev.linklet.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServerTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CachedDomainsTest extends ServerTest {
  private static final String OTHER = "go.example.org";

  @BeforeEach
  void listADomain() throws Exception {
    restartWith("DOMAINS=Go.example.org, s.example.com");
  }

  @Test
  void theSameCodeOnTwoDomainsIsTwoLinks() {
    app.link(URL, "code", "jobs");
    assertThat(
            app.create("url", URL + 2, "code", "jobs", "domain", OTHER, "maxVisits", 2)
                .text("shortUrl"))
        .isEqualTo("https://go.example.org/jobs");
    assertThat(
            Stream.of("GO.example.org:443", "unknown.example", OTHER, OTHER)
                .map(host -> app.visit("jobs", "host", host).location()))
        .containsExactly(URL + 2, URL, URL + 2, null);
    service.countClicks();
    assertThat(
            Stream.of("", "?domain=s.example.com", "?domain=" + OTHER)
                .map(
                    query ->
                        app.api("GET", "/links/jobs/stats" + query).json().get("clicks").asInt()))
        .containsExactly(1, 1, 2);
    assertThat(app.api("GET", "/reports/daily?format=csv").body())
        .contains(",2,https://go.example.org/jobs");
    assertThat(app.api("GET", "/links?domain=s.example.com").json().findValuesAsText("url"))
        .containsExactly(URL);
    assertThat(app.api("GET", "/links?q=go.example.org/jobs").json().findValuesAsText("url"))
        .containsExactly(URL + 2);
    app.api("DELETE", "/links/jobs?domain=" + OTHER).expect(204);
    app.visit("jobs", "host", OTHER).expect(404);
    app.visit("jobs").expect(302);
  }

  @Test
  void caseIsIgnoredOnlyWhenAskedAndNothingElseMatches() throws Exception {
    restartWith("IGNORE_CASE=true");
    app.link(URL, "code", "sale");
    app.link(URL + 2, "code", "Sale");
    assertThat(Stream.of("SALE", "Sale").map(code -> app.visit(code).location()))
        .containsExactly(URL, URL + 2);
  }

  @Test
  void aDisabledLinkIsGoneUntilItIsEnabled() {
    String code = app.link(URL);
    assertThat(app.api("PATCH", "/links/" + code, "disabled", true).text("status"))
        .isEqualTo("disabled");
    assertThat(service.second.visit(code).expect(410).text("detail"))
        .containsIgnoringCase("disabled");
    app.api("PATCH", "/links/" + code, "disabled", false).expect(200);
    service.second.visit(code).expect(302);
    assertThat(service.items())
        .filteredOn(item -> item.text("pk").startsWith("link#"))
        .extracting(item -> item.number("v"))
        .containsExactly(3L);
  }
}
