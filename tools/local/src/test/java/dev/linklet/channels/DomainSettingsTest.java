package dev.linklet.channels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DomainSettingsTest extends ServiceTest {
  private static final String HOST = "go.example.com";
  private static final String APPLE = ".well-known/apple-app-site-association";

  @Test
  void eachDomainHasItsOwnHomeItsOwnPageForUnknownLinksAndItsOwnAppFiles() throws Exception {
    restartWith("DOMAINS=" + HOST, "FALLBACK_URL=" + URL);
    app.api("PATCH", "/domains/" + HOST, "homeUrl", URL + "/home", "notFoundUrl", URL + "/lost")
        .expect(200);
    app.api(
            "PATCH",
            "/domains/" + HOST,
            "appleAppSiteAssociation",
            Map.of("applinks", Map.of()),
            "assetLinks",
            "[{\"a\": 1}]")
        .expect(200);

    assertThat(Stream.of("", "nothing").map(path -> app.visit(path, "host", HOST).location()))
        .containsExactly(URL + "/home", URL + "/lost");
    assertThat(Stream.of("", "nothing").map(path -> app.visit(path).location())).containsOnly(URL);
    Reply apple = app.visit(APPLE, "host", HOST).expect(200);
    assertThat(apple.body()).isEqualTo("{\"applinks\":{}}");
    assertThat(apple.headers()).containsEntry("Content-Type", "application/json");
    assertThat(app.visit(".well-known/assetlinks.json", "host", "www." + HOST).body())
        .isEqualTo("[{\"a\":1}]");
    app.visit(APPLE).expect(404);

    app.api("PATCH", "/domains/" + HOST, "appleAppSiteAssociation", null).expect(200);
    service.clock.advance(Duration.ofSeconds(30));
    app.visit(APPLE, "host", HOST).expect(404);
    assertThat(app.api("GET", "/audit").body()).contains("domain-changed").doesNotContain("/home");
  }

  @Test
  void aBadSettingIsRefusedAndStoresNothing() {
    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    String path = "/domains/s.example.com";

    app.api("PATCH", path, "homeUrl", URL, "assetLinks", "{not json").expect(400);
    app.api("PATCH", path, "assetLinks", Map.of()).expect(400);
    app.api("PATCH", path, "notFoundUrl", Service.BASE_URL + "/loop").expect(403);
    app.api("PATCH", path, "homeUrl", "https://bad.example/").expect(403);
    app.api("PATCH", "/domains/other.example", "homeUrl", URL).expect(404);
    service.workspace("sales").api("PATCH", path, "homeUrl", URL).expect(403);

    assertThat(app.api("GET", path).json().get("homeUrl").isNull()).isTrue();
  }

  @Test
  void wwwMeansTheListedDomainUnlessItIsListedItself() throws Exception {
    restartWith(
        "DOMAINS=" + HOST + ",b.example,www.b.example,c.example", "BASE_URL=https://www.c.example");
    Stream.of(HOST, "b.example", "www.b.example", "c.example", "www.c.example")
        .forEach(host -> app.link(URL + "/" + host, "code", "x", "domain", host));

    assertThat(
            Stream.of("www." + HOST, "www.b.example", "www.c.example")
                .map(host -> app.visit("x", "host", host).location()))
        .containsExactly(URL + "/" + HOST, URL + "/www.b.example", URL + "/www.c.example");
  }
}
