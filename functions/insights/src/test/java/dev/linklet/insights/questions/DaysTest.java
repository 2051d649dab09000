package dev.linklet.insights.questions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.insights.Interval;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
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
    assertThat(day.periods(Interval.HOUR)).hasSize(quarters / 4);
  }

  @ParameterizedTest
  @CsvSource({
    "DAY,2030-01-31 2030-02-01 2030-02-02 2030-02-03 2030-02-04",
    "WEEK,2030-01-28 2030-02-04",
    "MONTH,2030-01-01 2030-02-01"
  })
  void aWeekBeginsOnMondayAndAMonthOnItsFirst(Interval interval, String starts) {
    var days = new Days(LocalDate.of(2030, 1, 31), LocalDate.of(2030, 2, 4), ZoneOffset.UTC);

    assertThat(days.periods(interval))
        .map(start -> start.toLocalDate().toString())
        .containsExactly(starts.split(" "));
    assertThat(days.before())
        .isEqualTo(new Days(LocalDate.of(2030, 1, 26), LocalDate.of(2030, 1, 30), ZoneOffset.UTC));
  }
}
