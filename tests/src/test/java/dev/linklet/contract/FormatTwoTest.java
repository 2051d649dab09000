package dev.linklet.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.local.server.ServerProcess;
import dev.linklet.platform.text.Resources;
import dev.linklet.rig.Cli;
import dev.linklet.rig.Servers;
import dev.linklet.rig.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/** What release 2.0 stores. */
class FormatTwoTest extends StoredFormatTest {
  FormatTwoTest() {
    super("format-2");
  }

  @Test
  void linksKeysAndBlocksStillWork() {
    migrate();
    assertThat(app.visit("app", "accept-language", "de").location()).isEqualTo(URL + "/de");
    assertThat(Stream.of("off", "deleted", "erased").map(code -> app.visit(code).status()))
        .containsExactly(410, 404, 404);
    app.api("POST", "/links/deleted/restore").expect(200);
    app.as(stored.get("key").asText()).api("PATCH", "/links/app", "title", "Edited").expect(200);
    app.as(stored.get("key").asText()).api("PATCH", "/links/off", "title", "Edited").expect(403);
    app.create("url", URL, "campaign", "spring", "externalId", "r1").expect(200);
    app.create("url", "https://bad.example/").expect(403);
  }

  @Test
  void aLinkAndItsCampaignCountOnFromWhereTheyWere() {
    migrate();
    app.visit("RseDEQ").expect(302);
    app.visit(app.link(URL, "campaign", "spring")).expect(302);
    service.countClicks();
    assertThat(app.api("GET", "/links/RseDEQ").json().get("clicks").asInt()).isEqualTo(2);
    assertThat(app.api("GET", "/campaigns/spring").body())
        .contains("\"links\":3,\"linksClicked\":3,\"clicks\":4,");
    assertThat(app.api("GET", "/campaigns/spring/stats").json().get("clicks").asInt()).isEqualTo(4);
  }

  @Test
  void aCodeStaysItsOwnersOnceItsLinkIsGone() {
    migrate();
    String code = app.api("GET", "/links?type=normal").json().at("/links/0/code").asText();
    service.countClicks();
    service.clock.advance(Duration.ofDays(800));
    service.purge();
    app.api("GET", "/links/" + code).expect(404);
    service.withKey("write").create("url", URL, "code", code).expect(409);
  }

  @Test
  void theStoreOverrulesAnOldCacheEntry() {
    try (var redis = new Jedis(ServerProcess.LOOPBACK, Servers.REDIS.port())) {
      redis.set("linklet:v1:" + service.table + ":cached", stored.get("cacheEntry").asText());
    }
    app.visit("cached").expect(404);
  }

  @Test
  void aBackupIsRestored(@TempDir Path folder) throws Exception {
    Path backup =
        Files.writeString(folder.resolve("backup.jsonl"), Resources.read("/format-2/backup.jsonl"));
    restartWith(stored.at("/settings/0").asText());
    service.clock.set(stored.get("writtenAt").asText());

    Cli.run(
            Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY),
            "import",
            backup)
        .expect(0);

    assertThat(app.listed("")).hasSize(Files.readAllLines(backup).size());
    assertThat(app.visit("app", "accept-language", "de").location()).isEqualTo(URL + "/de");
    assertThat(app.api("GET", "/links/off").body())
        .contains("\"disabled\":true", "\"locked\":true");
  }
}
