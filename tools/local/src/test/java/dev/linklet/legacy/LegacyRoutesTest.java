package dev.linklet.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LegacyRoutesTest extends ServiceTest {
  @Test
  void createUrlMakesAFiveMinuteLinkUnderS() {
    String shortUrl =
        app.send("POST", "/s/createUrl", "url=" + URL + "&type=normal")
            .expect(201)
            .text("shortUrl");
    assertThat(shortUrl).matches(Service.BASE_URL + "/s/\\w{6}");
    String path = shortUrl.substring(Service.BASE_URL.length() + 1);
    app.visit(path).expect(302);
    service.clock.advance(Duration.ofMinutes(5));
    app.visit(path).expect(410);
  }

  @Test
  void deleteUrlSucceedsAlsoWhenTheLinkIsGone() {
    String code = app.link(URL);
    for (int i = 0; i < 2; i++) {
      assertThat(app.send("POST", "/s/deleteUrl", "{\"k\": \"" + code + "\"}").expect(201).body())
          .isEqualTo("{}");
    }
    app.visit(code).expect(404);
  }

  @Test
  void shortGivesOneUrlOnePermanentCode() {
    Reply first =
        app.as(null)
            .send("GET", "/short?key=" + Service.ADMIN_KEY + "&url=" + URL, null)
            .expect(200);
    assertThat(first.body())
        .matches("\\{\"status\":1,\"shorturl\":\"" + Service.BASE_URL + "/\\w{6}\"}");
    service.clock.advance(Duration.ofDays(1000));
    assertThat(service.second.send("GET", "/short?url=" + URL, null).body())
        .isEqualTo(first.body());
  }

  @Test
  void anonymousOpensCreatingButNotDeleting() throws Exception {
    app.as(null).send("GET", "/short?url=" + URL, null).expect(401);
    restartWith("ANONYMOUS=true");
    app.as(null).send("POST", "/s/createUrl", "url=" + URL).expect(201);
    app.as("wrong").send("POST", "/s/createUrl", "url=" + URL).expect(401);
    assertThat(app.as(null).send("POST", "/s/deleteUrl", "k=abc").status()).isEqualTo(401);
  }
}
