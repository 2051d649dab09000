package dev.linklet.features.counting;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.stream.Stream;

/**
 * The days from {@code first} to {@code last}, both included, as the clocks of one zone have them.
 */
public record Days(LocalDate first, LocalDate last, ZoneId zone) {

  public QuarterHour firstQuarter() {
    return QuarterHour.of(first.atStartOfDay(zone).toInstant());
  }

  public QuarterHour lastQuarter() {
    return QuarterHour.of(last.plusDays(1).atStartOfDay(zone).toInstant().minusSeconds(1));
  }

  public boolean contains(Instant time) {
    LocalDate date = LocalDate.ofInstant(time, zone);
    return !date.isBefore(first) && !date.isAfter(last);
  }

  /** The UTC days that these overlap. */
  public Stream<LocalDate> utcDays() {
    return firstQuarter().utcDay().datesUntil(lastQuarter().utcDay().plusDays(1));
  }
}
