package dev.linklet.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.ServerTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class WarmCacheTest extends ServerTest {

  @Test
  void anExpiredLinkIsGoneWithAWarmCacheAndKeepsItsCodeUntilRetentionEnds() {
    app.link(URL, "code", "sale", "ttl", "30s");
    for (int i = 0; i < 30; i++) {
      app.visit("sale").expect(302);
    }
    service.clock.advance(Duration.ofSeconds(30));
    app.visit("sale").expect(410);
    long purgeAt = service.clock.instant().plus(Duration.ofDays(30)).getEpochSecond();
    assertThat(service.items())
        .filteredOn(item -> item.has("url"))
        .singleElement()
        .satisfies(item -> assertThat(item.number("purgeAt")).isEqualTo(purgeAt));
    app.create("url", URL, "code", "sale").expect(409);

    service.clock.advance(Duration.ofDays(30));
    app.visit("sale").expect(404);
    assertThat(app.visit(app.link(URL + 2, "code", "sale")).location()).isEqualTo(URL + 2);
  }

  @Test
  void createsAndDeletesShowAtOnceOnAnotherInstance() {
    service.second.visit("sale").expect(404);
    String id = app.create("url", URL, "code", "sale").text("id");
    service.second.visit("sale").expect(302);
    app.api("DELETE", "/links/sale").expect(204);
    service.second.visit("sale").expect(404);
    app.api("DELETE", "/links/sale").expect(404);
    assertThat(app.create("url", URL + 2, "code", "sale").text("id")).isNotEqualTo(id);
    assertThat(service.second.visit("sale").location()).isEqualTo(URL + 2);
  }
}
