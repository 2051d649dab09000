package dev.linklet.contract.report;

import dev.linklet.contract.csv.Csv;
import dev.linklet.core.code.LinkAddress;
import java.time.LocalDate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A daily report as one table, whose {@code kind} column tells the total, link and domain rows
 * apart.
 */
public final class ReportCsv {
  private ReportCsv() {}

  /** {@code shortUrls} gives null where the service's address is not known. */
  public static String of(DailyReport report, Function<LinkAddress, @Nullable String> shortUrls) {
    LocalDate date = report.date();
    var csv =
        new StringBuilder(
            Csv.row(
                "date", "kind", "code", "url", "domain", "created", "links", "clicks", "shortUrl"));
    csv.append(
        Csv.row(
            date,
            "total",
            null,
            null,
            null,
            report.created(),
            report.links().size() + report.omittedLinks(),
            report.clicks(),
            null));
    for (DailyReport.LinkRow row : report.links()) {
      String shortUrl = row.knownAddress().map(shortUrls).orElse(null);
      csv.append(
          Csv.row(date, "link", row.code(), row.url(), null, null, null, row.clicks(), shortUrl));
    }
    for (DailyReport.DomainRow row : report.domains()) {
      csv.append(
          Csv.row(date, "domain", null, null, row.domain(), null, row.links(), row.clicks(), null));
    }
    return csv.toString();
  }
}
