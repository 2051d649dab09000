package dev.linklet.features.webhooks.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowReceiversTest {
  private static final Instant START = Instant.parse("2030-06-01T12:00:00Z");

  private final SlowReceivers slow = new SlowReceivers();

  @Test
  void oneStallCostsTenSecondsHoweverManyAttemptsMetIt() {
    attempt(0, 6);
    attempt(1, 15);
    attempt(5, 20);

    assertThat(pausedSecondsFrom(6)).isEqualTo(10);
    assertThat(slow.isPaused("another", START.plusSeconds(6))).isFalse();
  }

  @Test
  void aReceiverThatIsSlowAgainAfterItsPauseGetsFiveMinutes() {
    attempt(0, 6);
    attempt(16, 22);

    assertThat(pausedSecondsFrom(22)).isEqualTo(300);
  }

  @Test
  void aQuickAttemptCostsNothingAndAStallLongAfterTheLastCountsAsTheFirst() {
    attempt(0, 5);
    assertThat(pausedSecondsFrom(5)).isZero();

    attempt(10, 16);
    attempt(100, 106);
    assertThat(pausedSecondsFrom(106)).isEqualTo(10);
  }

  private void attempt(int from, int to) {
    slow.learn("hook", Duration.ofSeconds(to - from), START.plusSeconds(to));
  }

  private long pausedSecondsFrom(int second) {
    return IntStream.range(second, 1000)
        .filter(n -> slow.isPaused("hook", START.plusSeconds(n)))
        .count();
  }
}
