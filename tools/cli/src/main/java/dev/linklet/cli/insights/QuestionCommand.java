package dev.linklet.cli.insights;

import dev.linklet.cli.client.Query;
import dev.linklet.cli.command.DayFlags;
import dev.linklet.cli.command.ServiceCommand;
import java.io.IOException;
import java.time.Instant;
import picocli.CommandLine.Mixin;

/** A command about the clicks of some days. */
abstract class QuestionCommand extends ServiceCommand {
  @Mixin DayFlags days = new DayFlags();
  @Mixin DimensionFlags dimensions = new DimensionFlags();

  Query chosenClicks() throws IOException {
    Query query = days.toQuery();
    dimensions.toFilter(api()).byField().forEach(query::with);
    return query;
  }

  void tellIfPartial(boolean partial, Instant since) {
    if (partial) {
      tell(
          "Clicks from before "
              + since
              + " are left out: an earlier release kept only their counts.");
    }
  }
}
