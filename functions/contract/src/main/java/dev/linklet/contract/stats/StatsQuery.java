package dev.linklet.contract.stats;

import dev.linklet.contract.json.Doc;
import dev.linklet.stats.StatsRange;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The query of a request for statistics. */
public record StatsQuery(
    @Nullable LocalDate from,
    @Nullable LocalDate to,
    @Doc("An IANA zone. The default is UTC.") @Nullable ZoneId tz) {
  public StatsRange toRange() {
    return new StatsRange(from, to, tz);
  }
}
