package dev.linklet.clicks;

import dev.linklet.clicks.counting.BatchProcessor;
import dev.linklet.clicks.counting.ClickAggregator;
import dev.linklet.clicks.counting.HistoryUpkeep;
import dev.linklet.clicks.counting.UnsettledWrites;
import dev.linklet.clicks.counting.UserAgents;
import dev.linklet.clicks.counting.WebhookPublisher;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.webhook.WebhookEvent;
import dev.linklet.lambda.Dependencies;
import dev.linklet.lambda.Stores;
import dev.linklet.link.Backfill;
import dev.linklet.link.CodeHolds;
import dev.linklet.settings.Settings;
import dev.linklet.webhook.MessageQueue;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;

/** The one place where the clicks function's parts are put together. */
final class ClicksWiring {
  private ClicksWiring() {}

  static BatchProcessor processor(Dependencies dependencies, MessageQueue queue) {
    Settings settings = dependencies.settings();
    Stores stores = dependencies.stores();
    InstantSource clock = dependencies.clock();
    var agents = new UserAgents();
    // A link's statistics must not go before the link does.
    Duration retention = Collections.max(List.of(settings.statsRetention(), settings.retention()));
    return new BatchProcessor(
        new UnsettledWrites(stores.links(), stores.history()),
        new ClickAggregator(stores.clicks(), stores.campaigns(), agents, retention),
        new HistoryUpkeep(stores.links(), stores.history(), settings.retention()),
        new WebhookPublisher(
            stores.webhooks(),
            stores.links(),
            stores.history(),
            queue,
            notification -> ApiJson.write(WebhookEvent.of(notification)),
            settings.domains(),
            agents,
            clock),
        List.of(
            Backfill.ofTags(stores.index(), stores.links(), stores.backfills(), clock),
            new Backfill(
                "holds",
                (stored, _time) -> {
                  CodeHolds.Hold.neededBy(stored).ifPresent(stores.holds()::add);
                  return true;
                },
                stores.links(),
                stores.backfills(),
                clock),
            new Backfill(
                "totals",
                (stored, time) -> stores.clicks().compact(stored.requireLink().id(), time),
                stores.links(),
                stores.backfills(),
                clock)),
        dependencies.log());
  }
}
