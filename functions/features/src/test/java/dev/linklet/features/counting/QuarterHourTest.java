package dev.linklet.features.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuarterHourTest {
  @ParameterizedTest
  @CsvSource({"00:00:00,0", "00:14:59.999,0", "00:15:00,1", "23:59:59,95"})
  void aTimeFallsInOneQuarterOfItsUtcDay(String time, int ofDay) {
    QuarterHour quarter = QuarterHour.of(Instant.parse("2030-01-31T" + time + "Z"));
    assertThat(quarter.ofDay()).isEqualTo(ofDay);
    assertThat(quarter.utcDay()).isEqualTo("2030-01-31");
    assertThat(QuarterHour.of(quarter.utcDay(), ofDay)).isEqualTo(quarter);
  }
}
