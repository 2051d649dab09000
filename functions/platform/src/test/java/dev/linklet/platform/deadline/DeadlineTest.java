package dev.linklet.platform.deadline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadlineTest {
  @ParameterizedTest
  @CsvSource({"PT1H,PT9H", "PT9H,PT1H"})
  void theEarlierOfTwoDeadlinesHolds(Duration outer, Duration inner) {
    assertThat(Deadline.within(outer, () -> Deadline.within(inner, Deadline::remaining)))
        .isBetween(Duration.ofMinutes(30), Duration.ofHours(1));
  }

  @Test
  void workDoneAsideHasItsOwnBudgetEvenPastTheDeadline() {
    assertThat(
            Deadline.within(
                Duration.ofHours(1),
                () -> Deadline.aside(Duration.ofMinutes(1), Deadline::remaining)))
        .isBetween(Duration.ofSeconds(1), Duration.ofMinutes(1));
    assertThat(
            Deadline.within(
                Duration.ofHours(-1),
                () -> Deadline.aside(Duration.ofMinutes(1), Deadline::remaining)))
        .isBetween(Duration.ofMinutes(-1), Duration.ofSeconds(1));
  }

  @Test
  void failedWorkLeavesNoDeadlineBehind() {
    assertThatThrownBy(
            () ->
                Deadline.within(
                    Duration.ZERO,
                    () -> {
                      throw new IllegalStateException("failed");
                    }))
        .hasMessage("failed");
    assertThat(Deadline.remaining()).isEqualTo(Deadline.LONG_REQUEST);
  }
}
