package dev.linklet.contract.stats;

import dev.linklet.contract.json.Doc;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** The query of a daily report. */
public record ReportQuery(
    @Nullable LocalDate date,
    @Doc("An IANA zone. The default is UTC.") @Nullable ZoneId tz,
    @Nullable Format format) {
  /** JSON is the default. */
  public enum Format {
    JSON,
    CSV
  }
}
