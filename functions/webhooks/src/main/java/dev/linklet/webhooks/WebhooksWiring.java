package dev.linklet.webhooks;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.webhooks.delivery.Deliverer;
import dev.linklet.platform.queue.MessageConsumer;
import java.util.ArrayList;
import java.util.List;

/** The features that take messages from the queue. */
final class WebhooksWiring {
  private WebhooksWiring() {}

  static List<MessageConsumer> consumers(Dependencies instance) {
    var consumers = new ArrayList<MessageConsumer>();
    consumers.add(new Deliverer(instance));
    return consumers;
  }
}
