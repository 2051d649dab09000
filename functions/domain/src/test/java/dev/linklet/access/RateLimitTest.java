package dev.linklet.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RateLimitTest {
  private static final Instant NOW = Instant.parse("2030-01-31T09:00:20Z");
  private final RateLimit limit =
      new RateLimit(new MemoryCounters(), "create", 2, Duration.ofMinutes(1));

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

  private static final class MemoryCounters implements RateCounters {
    private final Map<String, Long> counts = new HashMap<>();

    @Override
    public long add(String name, Instant endsAt) {
      return counts.merge(name, 1L, Long::sum);
    }

    @Override
    public long read(String name) {
      return counts.getOrDefault(name, 0L);
    }
  }
}
