package dev.linklet.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.rig.Servers;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;

/** What the first release stored. */
class FormatOneTest extends StoredFormatTest {
  FormatOneTest() {
    super("format-1");
  }

  @Test
  void linksKeysAndReservationsStillWork() {
    migrate();
    assertThat(Stream.of("full", "used", "deleted").map(code -> app.visit(code).status()))
        .containsExactly(302, 410, 404);
    app.send("POST", "/locked", "password=sesame").expect(303);
    app.as(stored.get("key").asText()).api("PATCH", "/links/full", "title", "Edited").expect(200);
    app.create("url", URL, "reuse", true).expect(200);
    app.create("url", URL, "idempotencyKey", "one").expect(200);
  }

  @Test
  void theCounterGoesOnWhereItWas() {
    migrate();
    service.set("CODE_STRATEGY=counter");
    assertThat(service.instance().link(URL)).isEqualTo(stored.get("nextCode").asText());
  }

  @Test
  void theStoreOverrulesAnOldCacheEntry() {
    try (var redis = new Jedis(ServerProcess.LOOPBACK, Servers.REDIS.port())) {
      redis.set("linklet:v1:" + service.table + ":cached", stored.get("cacheEntry").asText());
    }
    app.visit("cached").expect(404);
  }
}
