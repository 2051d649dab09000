package dev.linklet.insights.statistics;

import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.ReportCsv;
import dev.linklet.contract.stats.ReportQuery;
import dev.linklet.contract.stats.ReportResponse;
import dev.linklet.contract.stats.StatsQuery;
import dev.linklet.contract.stats.StatsResponse;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;

/** The statistics of a link and of a campaign, and the daily report. */
public record ReportRoutes(Statistics statistics, DailyReports reports) {

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/links/{code}/stats", Permission.READ_LINKS)
            .slow()
            .named("getStats", "A link's clicks; by default, of the last 30 days")
            .query(StatsQuery.class)
            .answers(200, "The statistics", StatsResponse.class)
            .to(
                call ->
                    Answers.json(
                        200,
                        statistics.ofLink(
                            call.actor(), call.address(), call.query(StatsQuery.class)))),
        Route.of("GET", "/api/v1/campaigns/{name}/stats", Permission.READ_LINKS)
            .slow()
            .named("getCampaignStats", "A campaign's clicks; by default, of the last 30 days")
            .query(StatsQuery.class)
            .answers(200, "The statistics", StatsResponse.class)
            .to(
                call ->
                    Answers.json(
                        200,
                        statistics.ofCampaign(
                            call.actor(), call.parameter(), call.query(StatsQuery.class)))),
        Route.of("GET", "/api/v1/reports/daily", Permission.READ_LINKS)
            .slow()
            .named("getDailyReport", "One day's links and clicks; by default, today's")
            .query(ReportQuery.class)
            .answers(200, "The report", ReportResponse.class)
            .answers(200, "The report", "text/csv")
            .to(this::daily));
  }

  private Response daily(Call call) {
    ReportQuery query = call.query(ReportQuery.class);
    DailyReport report = reports.of(call.actor(), query.date(), query.tz());
    return query.format() == ReportQuery.Format.CSV
        ? Response.of(
                200, "text/csv; charset=utf-8", ReportCsv.of(report, call.domains()::shortUrl))
            .with(
                "Content-Disposition", "attachment; filename=\"linklet-" + report.date() + ".csv\"")
        : Answers.json(200, ReportResponse.of(report));
  }
}
