package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PasswordTest extends ServiceTest {

  @Test
  void onlyTheRightPasswordSpendsAVisit() {
    String code = app.link(URL, "type", "once", "password", "sésame ouvre");
    assertThat(app.visit(code).expect(200).body())
        .contains("type=\"password\"")
        .doesNotContain(URL);
    assertThat(
            app.send("POST", "/" + code, "password=nope", "accept", "text/html").expect(403).body())
        .contains("type=\"password\"");
    assertThat(app.send("POST", "/" + code, "password=s%C3%A9same+ouvre").expect(303).location())
        .isEqualTo(URL);
    app.visit(code).expect(410);
    assertThat(service.items().toString())
        .contains("pbkdf2-sha256$600000$")
        .doesNotContain("ouvre", "192.0.2.1");
    assertThat(app.api("GET", "/links").body()).doesNotContain("pbkdf2");
  }

  @Test
  void manyAddressesTogetherGetAHundredGuesses() {
    String code = app.link(URL, "passwordHash", SESAME_HASH);
    assertThat(Parallel.statuses(Parallel.run(110, 4, n -> guess(code, "wrong", n))))
        .isEqualTo(Map.of(403, 100L, 429, 10L));
  }

  @Test
  void aNewPasswordEndsALockoutAndMatchesInEitherSpelling() {
    String code = app.link(URL, "passwordHash", SESAME_HASH);
    IntStream.range(0, 10).forEach(_n -> guess(code, "wrong", 1));
    guess(code, "sesame", 1).expect(429);
    app.api("PATCH", "/links/" + code, "password", "caf\u00E9").expect(200);
    guess(code, "cafe%CC%81", 1).expect(303);
  }

  private Reply guess(String code, String password, int from) {
    return app.send(
        "POST", "/" + code, "password=" + password, "test-address", "198.51.100." + from);
  }
}
