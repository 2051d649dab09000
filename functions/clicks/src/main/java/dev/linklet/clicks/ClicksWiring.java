package dev.linklet.clicks;

import dev.linklet.clicks.rows.RowSender;
import dev.linklet.clicks.rows.UserAgents;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.clicks.TargetNames;
import dev.linklet.features.history.HistoryUpkeep;
import dev.linklet.features.history.UnsettledWrites;
import dev.linklet.features.links.store.AllLinks;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.features.webhooks.WebhookPublisher;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.queue.MessageQueue;
import dev.linklet.platform.queue.TextQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The one place where the clicks function's parts are put together. */
final class ClicksWiring {
  private ClicksWiring() {}

  /** All that is done with a batch of events. A batch that fails is safe to process again. */
  static Consumer<List<LinkEvent>> processor(
      Dependencies instance, TextQueue rows, MessageQueue webhooks) {
    Settings settings = instance.settings();
    var links = new AllLinks(instance.table());
    var history = new HistoryStore(instance.table());
    var agents = new UserAgents();

    var steps = new ArrayList<Consumer<List<LinkEvent>>>();
    steps.add(new RowSender(agents, new TargetNames(settings), rows)::send);
    steps.add(new HistoryUpkeep(links, history, settings.retention())::follow);
    steps.add(new WebhookPublisher(instance, webhooks, agents::isPerson)::publish);

    var unsettled = new UnsettledWrites(links, history);
    return logged -> {
      List<LinkEvent> events = unsettled.settle(logged);
      // Side by side, so that a queue that is down holds up no other step.
      Concurrently.forEach(steps, step -> step.accept(events));
    };
  }
}
