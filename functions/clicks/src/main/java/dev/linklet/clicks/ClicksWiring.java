package dev.linklet.clicks;

import dev.linklet.clicks.counting.BatchProcessor;
import dev.linklet.clicks.counting.ClickAggregator;
import dev.linklet.clicks.counting.HistoryUpkeep;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Stores;
import dev.linklet.link.Backfill;
import dev.linklet.settings.Settings;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The one place where the clicks function's parts are put together. */
final class ClicksWiring {
  private ClicksWiring() {}

  static BatchProcessor processor(Dependencies dependencies) {
    Settings settings = dependencies.settings();
    Stores stores = dependencies.stores();
    // A link's statistics must not go before the link does.
    Duration retention = Collections.max(List.of(settings.statsRetention(), settings.retention()));
    return new BatchProcessor(
        new ClickAggregator(stores.clicks(), stores.campaigns(), retention),
        new HistoryUpkeep(stores.links(), stores.history(), settings.retention()),
        List.of(
            Backfill.ofTags(
                stores.index(), stores.links(), stores.backfills(), dependencies.clock())),
        dependencies.log());
  }
}
