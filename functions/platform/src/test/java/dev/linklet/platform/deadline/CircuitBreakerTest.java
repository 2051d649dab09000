package dev.linklet.platform.deadline;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CircuitBreakerTest {
  private Instant now = Instant.parse("2030-01-31T09:00:00Z");
  private final CircuitBreaker breaker = new CircuitBreaker(() -> now);

  @ParameterizedTest
  @CsvSource({"0,false", "1999,false", "2000,true"})
  void anOpenBreakerAllowsOneTryAfterItsPause(int millis, boolean allowed) {
    breaker.open();
    now = now.plusMillis(millis);
    assertThat(breaker.allows()).isEqualTo(allowed);
    assertThat(breaker.allows()).isFalse();
    assertThat(breaker.isOpen()).isTrue();
  }

  @Test
  void closingAllowsEveryCallAgain() {
    breaker.open();
    breaker.close();
    assertThat(List.of(breaker.allows(), breaker.allows())).containsOnly(true);
  }
}
