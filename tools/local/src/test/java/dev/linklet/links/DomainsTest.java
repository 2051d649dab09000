package dev.linklet.links;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.Request;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.util.List;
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
  void everyLinkIsWrittenInVersionThree() {
    app.link(URL, "disabled", true);
    app.link(URL, "domain", OTHER);
    app.link(URL, "code", "a.b");
    app.link(URL + "x".repeat(5000));
    app.link(URL, "campaign", "spring", "externalId", "1", "tags", List.of("a"), "clicks", 3);
    assertThat(versions()).containsExactly(3L, 3L, 3L, 3L, 3L);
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

  private List<Long> versions() {
    return service.items().stream()
        .filter(item -> item.text("pk").startsWith("link#"))
        .map(item -> item.number("v"))
        .toList();
  }
}
