package dev.linklet.features.webhooks.delivery;

import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.webhooks.Delivery;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.features.webhooks.WebhookStore;
import dev.linklet.platform.deadline.CircuitBreaker;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.queue.Message;
import dev.linklet.platform.queue.MessageConsumer;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;

/** Tries a message, and decides when it is tried again. */
public final class Deliverer implements MessageConsumer {
  private static final Duration GIVE_UP_AFTER = Duration.ofDays(1);
  private static final Duration FIRST_DELAY = Duration.ofSeconds(2);
  private static final Duration LONGEST_DELAY = Duration.ofHours(1);
  private static final double GROWTH = 1.5;

  /** How long a deleted subscription can go on getting deliveries. */
  private static final Duration MEMORY = Duration.ofSeconds(10);

  private final Table table;
  private final Map<Workspace, Remembered<List<Subscription>>> byWorkspace =
      new ConcurrentHashMap<>();
  private final HttpSender sender;
  private final Log log;
  private final InstantSource clock;

  /** For each receiver that timed out, so that its backlog does not keep every instance waiting. */
  private final Map<String, CircuitBreaker> breakers = new ConcurrentHashMap<>();

  public Deliverer(Dependencies instance) {
    this.clock = instance.clock();
    this.table = instance.table();
    this.sender = new HttpSender(instance.settings().webhooksAllowPrivate());
    this.log = instance.log();
  }

  @Override
  public Optional<Duration> consume(Message message, int receives) {
    var store = new WebhookStore(table, Workspace.ofStored(message.workspace()));
    Remembered<List<Subscription>> subscriptions =
        byWorkspace.computeIfAbsent(
            store.workspace(), _workspace -> new Remembered<>(store::list, MEMORY, clock));
    Optional<Subscription> subscription =
        find(subscriptions.get(), message).or(() -> find(subscriptions.readNow(), message));
    if (subscription.isEmpty()) {
      return Optional.empty();
    }
    Delivery before =
        store
            .delivery(message.subscriptionId(), message.at(), message.id())
            .orElse(Delivery.waiting(message.id(), message.type(), message.at()));
    if (before.status() == DeliveryResponse.State.DELIVERED) {
      return Optional.empty();
    }
    Delivery after = attempt(subscription.get(), message, before);
    Instant now = clock.instant();
    if (after.status() != DeliveryResponse.State.DELIVERED) {
      after =
          after.nextAt(
              now.isBefore(message.queuedAt().plus(GIVE_UP_AFTER))
                  ? now.plus(delay(receives))
                  : null);
    }
    store.save(message.subscriptionId(), after, now.plus(Delivery.KEPT));
    if (after.status() == DeliveryResponse.State.FAILED) {
      log.fault(
          Metric.WEBHOOK_FAILURE,
          new TimeoutException(
              message.id()
                  + " did not reach "
                  + message.subscriptionId()
                  + " in a day: "
                  + after.error()));
    }
    return Optional.ofNullable(after.nextAttemptAt()).map(next -> Duration.between(now, next));
  }

  private Delivery attempt(Subscription subscription, Message message, Delivery before) {
    CircuitBreaker breaker =
        breakers.computeIfAbsent(subscription.id(), _id -> new CircuitBreaker(clock));
    if (!breaker.allows()) {
      return before;
    }
    Instant now = clock.instant();
    HttpSender.Attempt attempt = sender.send(subscription, message, now);
    if (attempt.timedOut()) {
      breaker.open();
    } else {
      breaker.close();
    }
    return before.attempted(now, attempt.status(), attempt.failure());
  }

  private static Duration delay(int receives) {
    return Duration.ofSeconds(
        Math.round(
            Math.min(
                (double) LONGEST_DELAY.toSeconds(),
                FIRST_DELAY.toSeconds() * Math.pow(GROWTH, receives - 1))));
  }

  private static Optional<Subscription> find(List<Subscription> all, Message message) {
    return all.stream()
        .filter(subscription -> subscription.id().equals(message.subscriptionId()))
        .findAny();
  }
}
