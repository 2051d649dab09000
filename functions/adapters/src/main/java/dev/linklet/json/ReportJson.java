package dev.linklet.json;

import dev.linklet.stats.DailyReport;
import dev.linklet.stats.Dimension;
import dev.linklet.stats.LinkStats;
import dev.linklet.text.Values;

/** Statistics and daily reports as JSON. */
public final class ReportJson {
  private ReportJson() {}

  public static JsonObject of(DailyReport report) {
    return new JsonObject()
        .with("date", report.date())
        .with("created", report.created())
        .with("clicks", report.clicks())
        .with(
            "links",
            report.links().stream()
                .map(
                    row ->
                        new JsonObject()
                            .with("code", row.code())
                            .with("url", row.url())
                            .with("clicks", row.clicks()))
                .toList())
        .with(
            "domains",
            report.domains().stream()
                .map(
                    row ->
                        new JsonObject()
                            .with("domain", row.domain())
                            .with("links", row.links())
                            .with("clicks", row.clicks()))
                .toList())
        .with("omittedLinks", report.omittedLinks());
  }

  public static JsonObject of(LinkStats stats) {
    var json =
        new JsonObject()
            .with("clicks", stats.clicks())
            .with("botClicks", stats.botClicks())
            .with(
                "days",
                stats.days().entrySet().stream()
                    .map(
                        day ->
                            new JsonObject()
                                .with("date", day.getKey())
                                .with("clicks", day.getValue()))
                    .toList());
    for (Dimension dimension : Dimension.values()) {
      json.with(Values.spelling(dimension), stats.breakdown(dimension));
    }
    return json;
  }
}
