package dev.linklet.insights.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaysTest {
  @ParameterizedTest
  @CsvSource({
    "UTC,2030-01-31,2030-01-31T00:00:00Z,96,1",
    "Asia/Kathmandu,2030-01-31,2030-01-30T18:15:00Z,96,2",
    "Europe/Berlin,2030-03-31,2030-03-30T23:00:00Z,92,2",
    "Europe/Berlin,2030-10-27,2030-10-26T22:00:00Z,100,2"
  })
  void aDayRunsFromMidnightToMidnightInItsZone(
      ZoneId zone, LocalDate date, Instant start, int quarters, int utcDays) {
    var day = new Days(date, date, zone);
    assertThat(day.start()).isEqualTo(start);
    assertThat(day.end()).isEqualTo(start.plus(Duration.ofMinutes(15L * quarters)));
    assertThat(day.utcDays()).hasSize(utcDays);
    assertThat(day.contains(start)).isTrue();
    assertThat(day.contains(start.minusMillis(1))).isFalse();
  }
}
