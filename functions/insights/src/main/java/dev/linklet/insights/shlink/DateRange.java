package dev.linklet.insights.shlink;

import dev.linklet.insights.engine.Where;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** The times that one of Shlink's lists is limited to, both included. */
record DateRange(@Nullable Instant startDate, @Nullable Instant endDate) {
  void narrow(Where where, String column) {
    where
        .andIfSet(column + " >= %s", startDate)
        // Times are shown in whole seconds.
        .andIfSet(
            column + " < %s",
            endDate == null ? null : endDate.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
  }

  boolean touches(LocalDate utcDay) {
    return (startDate == null || !utcDay.isBefore(LocalDate.ofInstant(startDate, ZoneOffset.UTC)))
        && (endDate == null || !utcDay.isAfter(LocalDate.ofInstant(endDate, ZoneOffset.UTC)));
  }

  DateRange notBefore(Instant time) {
    return startDate != null && startDate.isAfter(time) ? this : new DateRange(time, endDate);
  }
}
