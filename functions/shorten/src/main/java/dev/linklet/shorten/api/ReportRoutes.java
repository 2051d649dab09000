package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.stats.ReportQuery;
import dev.linklet.contract.stats.ReportResponse;
import dev.linklet.contract.stats.StatsQuery;
import dev.linklet.contract.stats.StatsResponse;
import dev.linklet.csv.ReportCsv;
import dev.linklet.http.Response;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import dev.linklet.shorten.stats.DailyReports;
import dev.linklet.shorten.stats.Statistics;
import dev.linklet.stats.DailyReport;
import dev.linklet.stats.StatsRange;
import java.util.List;

/** A link's statistics, and the daily report. */
public record ReportRoutes(Statistics statistics, DailyReports reports) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/links/{code}/stats", Permission.READ_LINKS)
            .slow()
            .named("getStats", "A link's clicks; by default, of the last 30 days")
            .query(StatsQuery.class)
            .answers(200, "The statistics", StatsResponse.class)
            .to(this::stats),
        Route.of("GET", "/api/v1/reports/daily", Permission.READ_LINKS)
            .slow()
            .named("getDailyReport", "One day's links and clicks; by default, today's")
            .query(ReportQuery.class)
            .answers(200, "The report", ReportResponse.class)
            .answers(200, "The report", "text/csv")
            .to(this::daily));
  }

  private Response stats(Call call) {
    StatsRange range = call.query(StatsQuery.class).toRange();
    return Answers.json(
        200, StatsResponse.of(statistics.ofLink(call.caller(), call.address(), range)));
  }

  private Response daily(Call call) {
    ReportQuery query = call.query(ReportQuery.class);
    DailyReport report = reports.of(call.caller(), query.date(), query.tz());
    return query.format() == ReportQuery.Format.CSV
        ? Response.of(
                200, "text/csv; charset=utf-8", ReportCsv.of(report, call.domains()::shortUrl))
            .with(
                "Content-Disposition", "attachment; filename=\"linklet-" + report.date() + ".csv\"")
        : Answers.json(200, ReportResponse.of(report));
  }
}
