package dev.linklet.csv;

import dev.linklet.contract.stats.ReportResponse;

/**
 * A daily report as one table, whose {@code kind} column tells the total, link and domain rows
 * apart.
 */
public final class ReportCsv {
  private ReportCsv() {}

  public static String of(ReportResponse report) {
    var csv =
        new StringBuilder(
            Csv.row("date", "kind", "code", "url", "domain", "created", "links", "clicks"));
    csv.append(
        Csv.row(
            report.date(),
            "total",
            null,
            null,
            null,
            report.created(),
            report.links().size() + report.omittedLinks(),
            report.clicks()));
    report
        .links()
        .forEach(
            row ->
                csv.append(
                    Csv.row(
                        report.date(),
                        "link",
                        row.code(),
                        row.url(),
                        null,
                        null,
                        null,
                        row.clicks())));
    report
        .domains()
        .forEach(
            row ->
                csv.append(
                    Csv.row(
                        report.date(),
                        "domain",
                        null,
                        null,
                        row.domain(),
                        null,
                        row.links(),
                        row.clicks())));
    return csv.toString();
  }
}
