package dev.linklet.stats;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.fault.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The days from {@code first} to {@code last}, both included, as the clocks of one zone have them.
 */
public record Days(LocalDate first, LocalDate last, ZoneId zone) {
  private static final int DEFAULT_DAYS = 30;
  private static final int MOST_DAYS = 366;

  /** The days that a request names. Without an end they end today; without a start there are 30. */
  public static Days between(
      @Nullable LocalDate from, @Nullable LocalDate to, ZoneId zone, Instant now) {
    LocalDate last = requireNonNullElse(to, LocalDate.ofInstant(now, zone));
    LocalDate first = requireNonNullElse(from, last.minusDays(DEFAULT_DAYS - 1));
    if (first.isAfter(last) || ChronoUnit.DAYS.between(first, last) >= MOST_DAYS) {
      throw Refusal.invalid(
          "from", "must not be after to, and the range can have at most " + MOST_DAYS + " days");
    }
    return new Days(first, last, zone);
  }

  public QuarterHour firstQuarter() {
    return QuarterHour.of(first.atStartOfDay(zone).toInstant());
  }

  public QuarterHour lastQuarter() {
    return QuarterHour.of(last.plusDays(1).atStartOfDay(zone).toInstant().minusSeconds(1));
  }

  /** A zone that moved across the date line skipped a whole day. */
  public boolean isEmpty() {
    return firstQuarter().index() > lastQuarter().index();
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
