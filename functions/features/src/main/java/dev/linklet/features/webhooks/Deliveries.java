package dev.linklet.features.webhooks;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.contract.webhook.ResendResult;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Lists a subscription's deliveries, sends it a test, and sends them again. The shorten function
 * can reach neither the queue nor a receiver, so it only leaves word.
 */
public record Deliveries(Webhooks webhooks, Backlogs backlogs, Dependencies instance) {
  private static final Duration TIME = Duration.ofSeconds(5);
  private static final int PAGE = 200;

  List<Delivery> list(Actor actor, String id, int limit) {
    return storeOf(webhooks.find(actor, id)).latest(limit);
  }

  /** A test goes the way of every event. */
  Delivery test(Actor actor, String id) {
    Subscription subscription = webhooks.find(actor, id);
    Instant now = instance.clock().instant();
    var link =
        new LinkEvent.Subject(
            UUID.randomUUID(), actor.workspace(), LinkAddress.PROBE, false, null, null, null);
    var event = new LinkEvent.WebhookTested(now, link, subscription.id());
    Delivery delivery =
        Delivery.announced(
            new Occurrence(EventType.TEST, event, "").messageId(), EventType.TEST.text(), now);
    storeOf(subscription).save(delivery);
    instance.events().write(event);
    return delivery;
  }

  /** With no delivery's id, those that have failed. */
  ResendResult resend(Actor actor, String id, @Nullable String deliveryId) {
    Subscription subscription = webhooks.find(actor, id);
    backlogs.note(subscription);
    ResendResult result =
        deliveryId == null
            ? resendFailed(storeOf(subscription))
            : resendOne(storeOf(subscription), deliveryId);
    if (result.queued() > 0) {
      webhooks
          .audit()
          .record(
              actor,
              AuditAction.WEBHOOK_CHANGED,
              id + ": " + result.queued() + " to be sent again");
    }
    return result;
  }

  private ResendResult resendOne(DeliveryStore store, String id) {
    Delivery delivery =
        store
            .find(id)
            .filter(found -> found.body() != null)
            .orElseThrow(
                () ->
                    Refusal.of(
                        Refusal.Reason.NOT_FOUND,
                        "delivery",
                        "is not among those of the last 7 days that can be sent again"));
    if (!store.sendAgain(delivery, instance.clock().instant())) {
      throw Contention.refusal("The delivery");
    }
    return new ResendResult(1, false);
  }

  private ResendResult resendFailed(DeliveryStore store) {
    var slice = new TimeSlice(TIME);
    int queued = 0;
    String after = "";
    do {
      Page<Delivery> page = store.failed(after, PAGE);
      queued +=
          Collections.frequency(
              Concurrently.map(
                  page.items(),
                  delivery ->
                      delivery.body() != null
                          && store.sendAgain(delivery, instance.clock().instant())),
              true);
      after = page.next();
    } while (after != null && !slice.isOver());
    return new ResendResult(queued, after != null);
  }

  private DeliveryStore storeOf(Subscription subscription) {
    return new DeliveryStore(instance, subscription.id());
  }
}
