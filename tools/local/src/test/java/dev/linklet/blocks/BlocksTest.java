package dev.linklet.blocks;

import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BlocksTest extends ServiceTest {
  @Test
  void noChangeReopensALinkToABlockedHost() {
    String expired = app.link("https://bad.example/", "ttl", "1h");
    String used = app.link("https://bad.example/", "maxVisits", 1);
    app.visit(used).expect(302);
    app.api("POST", "/blocks", "host", "bad.example").expect(201);
    service.clock.advance(Duration.ofHours(2));
    app.api("PATCH", "/links/" + expired, "ttl", "1d").expect(403);
    app.api("PATCH", "/links/" + expired, "type", "permanent").expect(403);
    app.api("PATCH", "/links/" + used, "maxVisits", 2).expect(403);
    app.api("PATCH", "/links/" + used, "title", "Abuse").expect(200);
    app.api("PATCH", "/links/" + expired, "ttl", "1d", "url", URL).expect(200);
  }

  @Test
  void aBlockWinsOverTheAllowListWithinThirtySecondsEverywhere() throws Exception {
    restartWith("ALLOW_HOSTS=*.example.com");
    String phishing = "https://login.example.com/";
    String code = service.second.link(phishing, "disabled", true);
    app.api("POST", "/blocks", "host", "Login.example.com.").expect(201);
    app.create("url", phishing).expect(403);
    service.clock.advance(Duration.ofSeconds(30));
    service.second.create("url", phishing).expect(403);
    service.second.api("PATCH", "/links/" + code, "disabled", false).expect(403);
    app.api("DELETE", "/blocks/login.example.com").expect(204);
    app.create("url", phishing).expect(201);
  }
}
