package dev.linklet.cli.links;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.DayFlags;
import dev.linklet.cli.sheet.TextTable;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.stats.StatsResponse;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "stats",
    description = "Show a link's clicks by day, referrer, country, device, browser and system.")
public final class StatsCommand extends OneLinkCommand {
  @Mixin DayFlags days = new DayFlags();

  @Option(
      names = "--interval",
      paramLabel = "UNIT",
      description = "day, or hour for up to 14 days. Default: day.")
  @Nullable String interval;

  @Override
  protected int run() throws IOException {
    Query range = days.toQuery().with("interval", interval);
    StatsResponse stats = api().get(link().path("/stats", range), StatsResponse.class);
    return show(stats, () -> print(stats));
  }

  private void print(StatsResponse stats) {
    out().printf("%s clicks, and %s by crawlers%n", stats.clicks(), stats.botClicks());
    if (stats.clicks() == 0) {
      return;
    }
    out().println();
    TextTable.rows(
        out(), stats.days().stream().filter(day -> day.clicks() > 0).toList(), "date", "clicks");
    if (stats.hours() != null) {
      out().println();
      TextTable.rows(
          out(),
          stats.hours().stream().filter(hour -> hour.clicks() > 0).toList(),
          "time",
          "clicks");
    }
    JsonNode breakdowns = ApiJson.tree(stats);
    for (Dimension dimension : Dimension.ofStats()) {
      String breakdown = dimension.inStats().breakdown();
      out().printf("%n%s%n", breakdown.toUpperCase(Locale.ROOT));
      TextTable.members(out(), breakdowns.path(breakdown));
    }
  }
}
