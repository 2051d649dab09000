package dev.linklet.cli.links;

import dev.linklet.cli.command.StatsFlags;
import dev.linklet.contract.stats.StatsResponse;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "stats",
    description = "Show a link's clicks by day, referrer, country, device, browser and system.")
public final class StatsCommand extends OneLinkCommand {
  @Mixin StatsFlags flags = new StatsFlags();

  @Override
  protected int run() throws IOException {
    StatsResponse stats = api().get(link().path("/stats", flags.toQuery()), StatsResponse.class);
    return show(stats, () -> StatsFlags.print(out(), stats));
  }
}
