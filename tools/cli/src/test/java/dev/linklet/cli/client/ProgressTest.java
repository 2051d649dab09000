package dev.linklet.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final StringWriter err = new StringWriter();
  private Instant now = Instant.EPOCH;

  @Test
  void withoutATerminalALineComesEveryTenSeconds() {
    advanceFor25Seconds(10_000, false);
    assertThat(err.toString().lines())
        .containsExactly(
            "Changing: 500 of 10000, 50 a second, 0:03:10 left",
            "Changing: 1000 of 10000, 50 a second, 0:03:00 left");
  }

  @Test
  void anUnknownTotalHasNoTimeLeft() {
    advanceFor25Seconds(Progress.UNKNOWN, false);
    assertThat(err.toString().lines())
        .containsExactly("Changing: 500, 50 a second", "Changing: 1000, 50 a second");
  }

  @Test
  void aTerminalGetsOneLineThatIsRedrawn() {
    advanceFor25Seconds(1250, true);
    assertThat(err.toString()).contains("\rChanging 100%", "1250/1250").containsOnlyOnce("\n");
  }

  private void advanceFor25Seconds(long total, boolean asBar) {
    try (var progress = new Progress(new PrintWriter(err), "Changing", total, asBar, () -> now)) {
      for (int second = 0; second < 25; second++) {
        now = now.plusSeconds(1);
        progress.advance(50);
      }
    }
  }
}
