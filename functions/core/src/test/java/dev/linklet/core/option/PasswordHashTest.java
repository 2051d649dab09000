package dev.linklet.core.option;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.deadline.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PasswordHashTest {
  private static final Duration BUDGET = Duration.ofHours(1);

  /** The first hash also loads classes, which is charged like any other work. */
  private static final PasswordHash HASH = PasswordHash.of("sesame");

  @Test
  void hashingLeavesARequestItsTimeForTheStore() {
    assertThat(chargedShare(() -> PasswordHash.of("sesame"))).isLessThan(0.5);
    assertThat(chargedShare(() -> HASH.matches("sesame"))).isLessThan(0.5);
  }

  @Test
  void aBatchIsStillChargedForItsItemsHashes() {
    assertThat(chargedShare(() -> Deadline.within(BUDGET, () -> HASH.matches("sesame"))))
        .isGreaterThan(0.5);
  }

  /** How much of the work's time came off the deadline, whatever the machine's speed. */
  private static double chargedShare(Runnable work) {
    return Deadline.within(
        BUDGET,
        () -> {
          long start = System.nanoTime();
          work.run();
          return (double) BUDGET.minus(Deadline.remaining()).toNanos()
              / (System.nanoTime() - start);
        });
  }
}
