package dev.linklet.insights.statistics;

import static java.util.stream.Collectors.toSet;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Set;

/**
 * The days from {@code first} to {@code last}, both included, as the clocks of one zone have them.
 */
public record Days(LocalDate first, LocalDate last, ZoneId zone) {

  public Instant start() {
    return first.atStartOfDay(zone).toInstant();
  }

  /** The first moment after them. */
  public Instant end() {
    return last.plusDays(1).atStartOfDay(zone).toInstant();
  }

  public boolean contains(Instant time) {
    LocalDate date = LocalDate.ofInstant(time, zone);
    return !date.isBefore(first) && !date.isAfter(last);
  }

  /** The UTC days that these overlap. */
  public Set<LocalDate> utcDays() {
    return LocalDate.ofInstant(start(), ZoneOffset.UTC)
        .datesUntil(LocalDate.ofInstant(end().minusMillis(1), ZoneOffset.UTC).plusDays(1))
        .collect(toSet());
  }
}
