package dev.linklet.clicks;

import dev.linklet.clicks.counting.ClickAggregator;
import dev.linklet.clicks.counting.UserAgents;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.history.HistoryUpkeep;
import dev.linklet.features.history.UnsettledWrites;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.webhooks.WebhookPublisher;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The one place where the clicks function's parts are put together. */
final class ClicksWiring {
  private ClicksWiring() {}

  /** All that is done with a batch of events. A batch that fails is safe to process again. */
  static Consumer<List<LinkEvent>> processor(Dependencies instance, MessageQueue queue) {
    Settings settings = instance.settings();
    Table table = instance.table();
    var links = new LinkStore(table, Workspace.DEFAULT);
    var history = new HistoryStore(table, Workspace.DEFAULT);
    var agents = new UserAgents();
    // A link's statistics must not go before the link does.
    Duration retention = Collections.max(List.of(settings.statsRetention(), settings.retention()));

    var steps = new ArrayList<Consumer<List<LinkEvent>>>();
    steps.add(
        new ClickAggregator(
                new ClickStore(table),
                new CampaignStore(table, Workspace.DEFAULT),
                agents,
                retention)
            ::record);
    steps.add(new HistoryUpkeep(links, history, settings.retention())::follow);
    // Last, so that a queue that is down holds up no count.
    steps.add(new WebhookPublisher(instance, Workspace.DEFAULT, queue, agents::isPerson)::publish);

    var unsettled = new UnsettledWrites(links, history);
    return logged -> {
      List<LinkEvent> events = unsettled.settle(logged);
      steps.forEach(step -> step.accept(events));
    };
  }
}
