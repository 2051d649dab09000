package dev.linklet.contract.stats;

import dev.linklet.contract.json.Doc;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The query of a request for statistics. */
public record StatsQuery(
    @Nullable LocalDate from,
    @Nullable LocalDate to,
    @Doc("An IANA zone. The default is UTC.") @Nullable ZoneId tz,
    @Doc("With hour, the range has at most 14 days and the answer adds hours.")
        @Nullable Interval interval) {
  /** Day is the default. */
  public enum Interval {
    DAY,
    HOUR
  }
}
