package dev.linklet.cli.command;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.stats.StatsResponse;
import java.io.PrintWriter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a question for statistics, and how the answer reads. */
public final class StatsFlags {
  @Mixin DayFlags days = new DayFlags();

  @Option(
      names = "--interval",
      paramLabel = "UNIT",
      description = "day, or hour for up to 14 days. Default: day.")
  @Nullable String interval;

  public Query toQuery() {
    return days.toQuery().with("interval", interval);
  }

  public static void print(PrintWriter out, StatsResponse stats) {
    out.printf("%s clicks, and %s by crawlers%n", stats.clicks(), stats.botClicks());
    if (stats.clicks() == 0) {
      return;
    }
    out.println();
    TextTable.rows(
        out, stats.days().stream().filter(day -> day.clicks() > 0).toList(), "date", "clicks");
    if (stats.hours() != null) {
      out.println();
      TextTable.rows(
          out, stats.hours().stream().filter(hour -> hour.clicks() > 0).toList(), "time", "clicks");
    }
    JsonNode breakdowns = ApiJson.tree(stats);
    for (Dimension dimension : Dimension.ofStats()) {
      String breakdown = dimension.inStats().breakdown();
      out.printf("%n%s%n", breakdown.toUpperCase(Locale.ROOT));
      TextTable.members(out, breakdowns.path(breakdown));
    }
  }
}
