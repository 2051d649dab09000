package dev.linklet.cli.insights;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.InsightsResponse;
import java.io.PrintWriter;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An answer as tables and a small chart, for people. */
final class InsightsText {
  private static final int LONGEST_BAR = 40;

  private record Period(String time, long clicks, long visitors, String chart) {}

  private record Row(long clicks, long visitors, String name, @Nullable String title) {}

  private InsightsText() {}

  static void print(PrintWriter out, InsightsResponse answer, boolean byHour) {
    InsightsResponse.ClickTotals now = answer.totals();
    InsightsResponse.ClickTotals before = answer.previous();
    out.println(
        "Clicks    "
            + now.clicks()
            + (before == null ? "" : change(now.clicks(), before.clicks())));
    out.println(
        "Visitors  "
            + now.visitors()
            + (before == null ? "" : change(now.visitors(), before.visitors())));
    out.println(
        "Crawlers  "
            + now.botClicks()
            + (before == null ? "" : change(now.botClicks(), before.botClicks())));
    if (now.clicks() == 0) {
      return;
    }
    out.println();
    chart(out, answer.series(), byHour);
    answer
        .groups()
        .forEach(
            (dimension, rows) -> {
              out.printf("%nBy %s%n", dimension);
              table(out, rows);
            });
  }

  private static String change(long now, long before) {
    return before == 0
        ? " (0 before)"
        : String.format(
            Locale.ROOT,
            " (%+d%% on %d before)",
            Math.round(100.0 * (now - before) / before),
            before);
  }

  private static void chart(
      PrintWriter out, List<InsightsResponse.SeriesPoint> series, boolean byHour) {
    long most = series.stream().mapToLong(InsightsResponse.SeriesPoint::clicks).max().orElseThrow();
    DateTimeFormatter format =
        DateTimeFormatter.ofPattern(byHour ? "uuuu-MM-dd HH:mm" : "uuuu-MM-dd", Locale.ROOT);
    TextTable.rows(
        out,
        series.stream()
            .map(
                point ->
                    new Period(
                        format.format(OffsetDateTime.parse(point.time())),
                        point.clicks(),
                        point.visitors(),
                        "#".repeat((int) Math.ceil((double) LONGEST_BAR * point.clicks() / most))))
            .toList(),
        "time",
        "clicks",
        "visitors",
        "chart");
  }

  private static void table(PrintWriter out, List<InsightsResponse.GroupRow> groups) {
    List<Row> rows =
        groups.stream()
            .map(
                row ->
                    new Row(
                        row.clicks(),
                        row.visitors(),
                        requireNonNullElse(
                            row.shortUrl(), requireNonNullElse(row.name(), ClickFilter.NONE)),
                        row.title()))
            .toList();
    if (rows.stream().anyMatch(row -> row.title() != null)) {
      TextTable.rows(out, rows, "clicks", "visitors", "name", "title");
    } else {
      TextTable.rows(out, rows, "clicks", "visitors", "name");
    }
  }
}
