package dev.linklet.insights.questions;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.insights.Interval;
import dev.linklet.platform.fault.Refusal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The days from {@code first} to {@code last}, both included, as the clocks of one zone have them.
 */
public record Days(LocalDate first, LocalDate last, ZoneId zone) {
  private static final int DEFAULT_DAYS = 30;

  /**
   * The days that a request names, for a series of this interval. By default they end today, in
   * UTC.
   */
  public static Days asked(
      @Nullable LocalDate from,
      @Nullable LocalDate to,
      @Nullable ZoneId zone,
      Interval interval,
      Instant now) {
    int most =
        switch (interval) {
          case HOUR -> 14;
          case DAY -> 366;
          case WEEK, MONTH -> 3660;
        };
    ZoneId chosen = requireNonNullElse(zone, ZoneOffset.UTC);
    LocalDate last = requireNonNullElse(to, LocalDate.ofInstant(now, chosen));
    LocalDate first = requireNonNullElse(from, last.minusDays(Math.min(DEFAULT_DAYS, most) - 1));
    if (first.isAfter(last) || ChronoUnit.DAYS.between(first, last) >= most) {
      throw Refusal.invalid(
          "from",
          "must not be after to, and the range can have at most "
              + most
              + (interval == Interval.HOUR ? " days with interval=hour" : " days"));
    }
    return new Days(first, last, chosen);
  }

  public Instant start() {
    return first.atStartOfDay(zone).toInstant();
  }

  /** The first moment after them. */
  public Instant end() {
    return last.plusDays(1).atStartOfDay(zone).toInstant();
  }

  /** As many days, which end where these begin. */
  Days before() {
    return new Days(
        first.minusDays(ChronoUnit.DAYS.between(first, last) + 1), first.minusDays(1), zone);
  }

  /** The start of each period that these days touch. A week or a month may begin before them. */
  List<ZonedDateTime> periods(Interval interval) {
    LocalDate after = last.plusDays(1);
    return switch (interval) {
      case HOUR ->
          Stream.iterate(
                  first.atStartOfDay(zone),
                  hour -> hour.toInstant().isBefore(end()),
                  hour -> hour.plusHours(1))
              .toList();
      case DAY -> starts(first.datesUntil(after));
      case WEEK -> starts(first.with(DayOfWeek.MONDAY).datesUntil(after, Period.ofWeeks(1)));
      case MONTH -> starts(first.withDayOfMonth(1).datesUntil(after, Period.ofMonths(1)));
    };
  }

  private List<ZonedDateTime> starts(Stream<LocalDate> dates) {
    return dates.map(date -> date.atStartOfDay(zone)).toList();
  }

  /** The UTC days that these overlap. */
  public Set<LocalDate> utcDays() {
    return LocalDate.ofInstant(start(), ZoneOffset.UTC)
        .datesUntil(LocalDate.ofInstant(end().minusMillis(1), ZoneOffset.UTC).plusDays(1))
        .collect(toSet());
  }
}
