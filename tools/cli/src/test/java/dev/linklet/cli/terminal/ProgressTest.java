package dev.linklet.cli.terminal;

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
        .hasSize(2)
        .allMatch(line -> line.matches("Changing .* \\d+/10000 \\(\\S+ / \\S+\\) \\S+/s *"));
  }

  @Test
  void anUnknownTotalHasNoTimeLeft() {
    advanceFor25Seconds(Progress.UNKNOWN, false);
    assertThat(err.toString().lines())
        .hasSize(2)
        .allMatch(line -> line.matches("Changing .* \\d+/\\? \\(\\S+ / \\?\\) \\S+/s *"));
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
