package dev.linklet.features.webhooks.delivery;

import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.webhooks.Backlogs;
import dev.linklet.features.webhooks.Delivery;
import dev.linklet.features.webhooks.DeliveryStore;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageConsumer;
import java.time.Instant;

/**
 * Takes events from the queue. Each is tried once at most and then stored, so none stays in flight,
 * however long its receiver is down.
 */
public final class Deliverer implements MessageConsumer {
  private final Dependencies instance;
  private final Receivers receivers;
  private final Backlogs backlogs;
  private final HttpSender sender;

  public Deliverer(Dependencies instance) {
    this.instance = instance;
    this.receivers = new Receivers(instance);
    this.backlogs = new Backlogs(instance);
    this.sender = new HttpSender(instance.settings().webhooksAllowPrivate(), instance.clock());
  }

  @Override
  public void sendWaiting(int seconds) {
    new BacklogSender(this, receivers, backlogs, instance).run(seconds);
  }

  /** A test is always tried, since that is how an admin finds out whether a receiver is back. */
  @Override
  public void take(Message message) {
    Subscription subscription =
        receivers
            .find(Workspace.ofStored(message.workspace()), message.subscriptionId())
            .orElse(null);
    var store = new DeliveryStore(instance, message.subscriptionId());
    Delivery delivery = Delivery.of(message);
    if (subscription == null
        || store.read(delivery).filter(taken -> taken.body() != null).isPresent()) {
      return;
    }
    if (receivers.isPrompt(subscription) || message.type().equals(EventType.TEST.text())) {
      attempt(subscription, delivery);
    } else {
      backlogs.note(subscription);
      store.save(delivery);
    }
  }

  /** Gives the delivery as it is stored afterwards. */
  Delivery attempt(Subscription subscription, Delivery delivery) {
    Instant start = instance.clock().instant();
    HttpSender.Attempt attempt = sender.send(subscription, delivery, start);
    Delivery after = delivery.attempted(start, attempt.status(), attempt.failure());
    if (attempt.failure() != null) {
      after =
          after.nextAt(
              RetryTimes.nextAttempt(after, attempt.retryAfter(), instance.clock().instant()));
      backlogs.note(subscription);
    }
    new DeliveryStore(instance, subscription.id()).save(after);
    receivers.learn(subscription, attempt);
    return after;
  }
}
