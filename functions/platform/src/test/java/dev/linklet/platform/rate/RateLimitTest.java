package dev.linklet.platform.rate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.table.MemoryTable;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateLimitTest {
  private static final Instant NOW = Instant.parse("2030-01-31T09:00:20Z");
  private final RateLimit limit =
      new RateLimit(new RateCounters(new MemoryTable()), "create", 2, Duration.ofMinutes(1));

  @ParameterizedTest
  @CsvSource({"first,39,false", "first,40,true", "second,0,true"})
  void attemptsAreCountedPerSubjectAndWindow(String subject, int secondsLater, boolean allowed) {
    assertThat(limit.take("first", NOW)).isTrue();
    assertThat(limit.take("first", NOW)).isTrue();
    Instant later = NOW.plusSeconds(secondsLater);
    assertThat(limit.isUsedUp(subject, later)).isEqualTo(!allowed);
    assertThat(limit.take(subject, later)).isEqualTo(allowed);
  }

  @Test
  void aRefusalSaysWhenTheWindowEnds() {
    assertThat(limit.refusal(NOW, "Too many").retryAfter()).hasSeconds(40);
  }
}
