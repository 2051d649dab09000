package dev.linklet.features.webhooks.delivery;

import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.contract.webhook.WebhookResponse;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.webhooks.Backlogs;
import dev.linklet.features.webhooks.Delivery;
import dev.linklet.features.webhooks.DeliveryStore;
import dev.linklet.features.webhooks.Standing;
import dev.linklet.features.webhooks.Subscription;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.log.Metric;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Sends the deliveries that wait in the table, each receiver's beside the others' and at a bounded
 * rate. One that is failing only gets a probe now and then.
 */
record BacklogSender(
    Deliverer deliverer, Receivers receivers, Backlogs backlogs, Dependencies instance) {
  private static final int PER_SECOND = 100;
  private static final int AT_ONCE = 10;

  /** Begins no attempt after so many seconds. It ends sooner when nothing more is due. */
  void run(int seconds) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    var all = new ArrayList<>(backlogs.list());
    // With more of them than run side by side, none is always the last.
    Collections.shuffle(all);
    Concurrently.forEach(
        all,
        backlog -> {
          for (int second = 1; second <= seconds && System.nanoTime() - end < 0; second++) {
            long next = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
            if (sendSome(backlog, end) == 0 || second == seconds) {
              return;
            }
            LockSupport.parkNanos(next - System.nanoTime());
          }
        });
  }

  /** A second's worth. Gives how many it dealt with. */
  private int sendSome(Backlogs.Backlog backlog, long end) {
    var store = new DeliveryStore(instance, backlog.subscriptionId());
    List<Delivery> waiting =
        subscriptionOf(backlog).isPresent() ? store.waiting(PER_SECOND) : List.of();
    if (waiting.isEmpty()) {
      backlogs.remove(backlog);
    }
    var due =
        new ArrayDeque<>(
            waiting.stream()
                .filter(delivery -> delivery.isDue(instance.clock().instant()))
                .toList());
    var results = new ArrayList<Delivery>();
    while (!due.isEmpty() && System.nanoTime() - end < 0) {
      Subscription subscription = subscriptionOf(backlog).orElse(null);
      int width = subscription == null ? 0 : widthFor(subscription.standing());
      if (subscription == null || width == 0) {
        results.addAll(giveUpOverdue(store, due));
        break;
      }
      List<Delivery> wave =
          Stream.generate(due::remove).limit(Math.min(width, due.size())).toList();
      // The index may show what has been sent meanwhile.
      Concurrently.map(
              wave,
              listed ->
                  store
                      .read(listed)
                      .filter(delivery -> delivery.isDue(instance.clock().instant()))
                      .map(delivery -> deliverer.attempt(subscription, delivery)))
          .forEach(result -> result.ifPresent(results::add));
    }
    report(backlog, results);
    return results.size();
  }

  private int widthFor(Standing standing) {
    return standing.is(WebhookResponse.State.ACTIVE)
        ? AT_ONCE
        : standing.mayProbe(instance.clock().instant()) ? 1 : 0;
  }

  private List<Delivery> giveUpOverdue(DeliveryStore store, Collection<Delivery> due) {
    List<Delivery> failed =
        due.stream()
            .filter(delivery -> RetryTimes.isOver(delivery, instance.clock().instant()))
            .map(delivery -> delivery.nextAt(null))
            .toList();
    Concurrently.forEach(failed, store::save);
    return failed;
  }

  private void report(Backlogs.Backlog backlog, List<Delivery> results) {
    long failed =
        results.stream()
            .filter(delivery -> delivery.status() == DeliveryResponse.State.FAILED)
            .count();
    if (failed > 0) {
      instance
          .log()
          .fault(
              Metric.WEBHOOK_FAILURE,
              new TimeoutException(
                  "Deliveries that did not reach "
                      + backlog.subscriptionId()
                      + " in three days: "
                      + failed));
    }
  }

  private Optional<Subscription> subscriptionOf(Backlogs.Backlog backlog) {
    return receivers.find(backlog.workspace(), backlog.subscriptionId());
  }
}
