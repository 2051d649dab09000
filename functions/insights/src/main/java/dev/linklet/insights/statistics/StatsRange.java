package dev.linklet.insights.statistics;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The days that a request for statistics names. Null stands for the default. */
public record StatsRange(
    @Nullable LocalDate from, @Nullable LocalDate to, @Nullable ZoneId zone, boolean byHour) {
  private static final int DEFAULT_DAYS = 30;
  private static final int MOST_DAYS = 366;
  private static final int MOST_DAYS_BY_HOUR = 14;

  /** Without an end, the days end today. */
  public Days days(Instant now) {
    ZoneId chosen = requireNonNullElse(zone, ZoneOffset.UTC);
    int most = byHour ? MOST_DAYS_BY_HOUR : MOST_DAYS;
    LocalDate last = requireNonNullElse(to, LocalDate.ofInstant(now, chosen));
    LocalDate first = requireNonNullElse(from, last.minusDays(Math.min(DEFAULT_DAYS, most) - 1));
    if (first.isAfter(last) || ChronoUnit.DAYS.between(first, last) >= most) {
      throw Refusal.invalid(
          "from",
          "must not be after to, and the range can have at most "
              + most
              + (byHour ? " days with interval=hour" : " days"));
    }
    return new Days(first, last, chosen);
  }
}
