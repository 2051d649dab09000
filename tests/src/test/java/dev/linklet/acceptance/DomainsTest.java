package dev.linklet.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.target.Target;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.Request;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DomainsTest extends ServiceTest {
  private static final String OTHER = "go.example.org";
  private static final String SECRET = "0123456789abcdef";

  @BeforeEach
  void listADomain() throws Exception {
    restartWith("DOMAINS=Go.example.org, s.example.com", "ORIGIN_SECRET=" + SECRET);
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
  void theViewersHostIsBelievedOnlyWithTheOriginSecret() {
    String code = app.link(URL, "domain", OTHER);
    assertThat(
            Stream.of(SECRET, "forged")
                .map(
                    secret ->
                        app.visit(
                                code,
                                Request.VIEWER_HOST_HEADER,
                                OTHER,
                                Request.ORIGIN_SECRET_HEADER,
                                secret)
                            .status()))
        .containsExactly(302, 404);
  }

  @Test
  void domainsAreListedAndNoTargetPointsAtOne() {
    assertThat(app.api("GET", "/domains").body())
        .isEqualTo(
            "{\"domains\":[{\"domain\":\"s.example.com\",\"isDefault\":true},{\"domain\":\"go.example.org\",\"isDefault\":false}]}");
    app.create("url", "http://GO.example.org/x").expect(403);
    assertThat(app.create("url", URL, "domain", "third.example").expect(400).text("detail"))
        .contains("LINKLET_DOMAINS");
    assertThat(app.link(URL, "reuse", true))
        .isNotEqualTo(app.link(URL, "reuse", true, "domain", OTHER));
  }

  @Test
  void aWideCodeWorksUnderBothPayloadFormats() {
    String path =
        app.create("url", URL, "code", "v2.0/gro\u0308ße+")
            .text("shortUrl")
            .substring(Service.BASE_URL.length());
    assertThat(path).isEqualTo("/v2.0/gr%C3%B6%C3%9Fe+");
    var first = new GatewayEvent();
    first.httpMethod = "GET";
    first.path = path;
    assertThat(
            new RedirectHandler(service.dependencies()).handleRequest(first, null).getStatusCode())
        .isEqualTo(302);
    app.visit("v2.0/größe+").expect(302);
    app.api("GET", "/links/v2.0:größe+/qr").expect(200);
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
    assertThat(versions()).containsExactly("1");
  }

  @Test
  void onlyLinksThatTheFirstReleaseWouldMisreadHaveVersionTwo() {
    app.link(URL, "disabled", true);
    app.link(URL, "domain", OTHER);
    app.link(URL, "code", "a.b");
    app.link(URL + "x".repeat(5000));
    app.link(URL, "campaign", "spring", "externalId", "1", "tags", List.of("a"), "clicks", 3);
    assertThat(versions()).containsExactlyInAnyOrder("1", "2", "2", "2", "2");
  }

  @Test
  void importedClicksCountInTheTotalAndOnNoDay() {
    String code = app.link(URL, "clicks", 41);
    app.visit(code);
    service.countClicks();
    assertThat(
            Stream.of("", "/stats")
                .map(path -> app.api("GET", "/links/" + code + path).json().get("clicks").asInt()))
        .containsExactly(42, 1);
    service.withKey("write").create("url", URL, "clicks", 1).expect(403);
  }

  @Test
  void theLongestTargetsFitItemsAndAnswers() {
    String longest = URL + "\"".repeat(Target.MAX_LENGTH - URL.length());
    for (int i = 0; i < 3; i++) {
      app.links(50, _n -> Map.of("url", longest)).forEach(app::visit);
    }
    service.countClicks();
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isEqualTo(150);
    Reply page = app.api("GET", "/links?limit=1000");
    assertThat(page.text("next")).isNotNull();
    assertThat(ApiJson.write(page.body()).length()).isLessThan(6_000_000);
  }

  private List<String> versions() {
    return service.items().stream()
        .filter(item -> item.get("pk").s().startsWith("link#"))
        .map(item -> item.get("v").n())
        .toList();
  }
}
