package dev.linklet.visits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServerTest;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuessLimitTest extends ServerTest {

  @Test
  void guessesAreLimitedEvenWhenSentAtOnce() {
    String code = app.link(URL, "passwordHash", SESAME_HASH);
    assertThat(Parallel.statuses(Parallel.atOnce(30, n -> guess(code, "wrong", 1))))
        .isEqualTo(Map.of(403, 10L, 429, 20L));
    assertThat(guess(code, "sesame", 1).expect(429).headers()).containsEntry("Retry-After", "900");

    dynamo.calls.clear();
    guess(code, "sesame", 2).expect(303);
    assertThat(dynamo.writes()).isZero();
    service.clock.advance(Duration.ofMinutes(15));
    guess(code, "sesame", 1).expect(303);
  }

  private Reply guess(String code, String password, int from) {
    return app.send(
        "POST", "/" + code, "password=" + password, "test-address", "198.51.100." + from);
  }
}
