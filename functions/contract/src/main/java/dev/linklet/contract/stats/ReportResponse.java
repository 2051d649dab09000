package dev.linklet.contract.stats;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.report.DailyReport;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One day's links and clicks. */
public record ReportResponse(
    LocalDate date,
    long created,
    long clicks,
    List<ReportLink> links,
    List<ReportDomain> domains,
    @Doc("How many more links there were than fit. The totals include them.") int omittedLinks) {
  /** A link that was made or clicked. What the caller may not see is null. */
  public record ReportLink(
      @Nullable String code,
      @Nullable String url,
      long clicks,
      @Doc("Tells the link from a later one with the same code.") @Nullable UUID id,
      @Doc("The link's own domain; null for the default one.") @Nullable String domain) {}

  /** The links that led to one domain. */
  public record ReportDomain(String domain, long links, long clicks) {}

  public static ReportResponse of(DailyReport report) {
    return new ReportResponse(
        report.date(),
        report.created(),
        report.clicks(),
        report.links().stream()
            .map(
                row ->
                    new ReportLink(
                        row.code(),
                        row.url(),
                        row.clicks(),
                        row.address() == null ? null : row.id(),
                        row.domain()))
            .toList(),
        report.domains().stream()
            .map(row -> new ReportDomain(row.domain(), row.links(), row.clicks()))
            .toList(),
        report.omittedLinks());
  }
}
