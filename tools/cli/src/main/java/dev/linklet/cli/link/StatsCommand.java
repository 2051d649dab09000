package dev.linklet.cli.link;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Query;
import dev.linklet.cli.client.Terminal;
import dev.linklet.stats.Dimension;
import dev.linklet.text.Values;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code linklet stats}. */
@Command(
    name = "stats",
    description = "Show a link's clicks by day, referrer, country, device, browser and system.")
public final class StatsCommand extends OneLinkCommand {
  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = "The first day. Default: 29 days before the last.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "DATE", description = "The last day. Default: today.")
  @Nullable String to;

  @Option(names = "--tz", description = "The IANA zone whose days they are. Default: UTC.")
  @Nullable String tz;

  @Override
  protected int run() throws IOException {
    JsonNode stats =
        api().get(path() + "/stats" + new Query().with("from", from).with("to", to).with("tz", tz));
    return show(stats, () -> print(stats));
  }

  private void print(JsonNode stats) {
    out().printf("%s clicks, and %s by crawlers%n", stats.get("clicks"), stats.get("botClicks"));
    if (stats.path("clicks").asLong() == 0) {
      return;
    }
    out().println();
    Terminal.table(
        out(),
        stats.path("days").valueStream().filter(day -> day.path("clicks").asLong() > 0).toList(),
        "date",
        "clicks");
    for (Dimension dimension : Dimension.values()) {
      out().printf("%n%s%n", dimension);
      Terminal.members(out(), stats.path(Values.spelling(dimension)));
    }
  }
}
