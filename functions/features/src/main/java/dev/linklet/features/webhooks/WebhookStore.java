package dev.linklet.features.webhooks;

import static dev.linklet.platform.table.Condition.absentOrNot;

import dev.linklet.contract.webhook.DeliveryResponse;
import dev.linklet.contract.webhook.EventType;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The subscriptions, and their recent deliveries. */
public record WebhookStore(Table table, Workspace workspace) {
  private static final ItemKind WEBHOOK = new ItemKind("webhooks", "", 1);
  private static final ItemKind DELIVERY = new ItemKind("deliveries#", "", 1);

  public List<Subscription> list() {
    return table.query(WEBHOOK.partition(workspace.scope(""))).stream()
        .map(WebhookStore::subscription)
        .toList();
  }

  public void add(Subscription subscription) {
    table.put(
        Item.at(WEBHOOK.key(workspace.scope(""), subscription.id()))
            .with("url", subscription.url())
            .with("events", subscription.events().stream().map(EventType::text).toList())
            .with("campaign", subscription.campaign())
            .with("tag", subscription.tag())
            .with("secret", subscription.secret())
            .with("createdAt", subscription.createdAt()));
  }

  public void remove(String id) {
    table.delete(WEBHOOK.key(workspace.scope(""), id));
  }

  public Optional<Delivery> delivery(String subscriptionId, Instant at, String id) {
    return table.get(key(subscriptionId, at, id)).map(WebhookStore::delivery);
  }

  private static Delivery delivery(Item item) {
    return new Delivery(
        item.text("id"),
        item.text("type"),
        item.time("at"),
        Values.choice("status", item.text("status"), DeliveryResponse.State.class),
        (int) item.number("attempts"),
        item.timeOrNull("lastAttemptAt"),
        item.has("responseStatus") ? (int) item.number("responseStatus") : null,
        item.textOrNull("error"),
        item.timeOrNull("nextAttemptAt"));
  }

  /** Leaves a delivery that has succeeded as it is. */
  public void save(String subscriptionId, Delivery delivery, Instant purgeAt) {
    table.put(
        Item.at(key(subscriptionId, delivery.at(), delivery.id()))
            .with("id", delivery.id())
            .with("type", delivery.type())
            .with("at", delivery.at())
            .with("status", delivery.status())
            .with("attempts", delivery.attempts())
            .with("lastAttemptAt", delivery.lastAttemptAt())
            .with("responseStatus", delivery.responseStatus())
            .with("error", delivery.error())
            .with("nextAttemptAt", delivery.nextAttemptAt())
            .purgedAt(purgeAt),
        absentOrNot("status", DeliveryResponse.State.DELIVERED));
  }

  /** Those of the latest events, newest first. */
  public List<Delivery> deliveries(String subscriptionId, int limit) {
    return table.queryBackwards(DELIVERY.partition(subscriptionId), limit).stream()
        .map(WebhookStore::delivery)
        .toList();
  }

  private static Subscription subscription(Item item) {
    return new Subscription(
        item.sortKey(),
        item.text("url"),
        item.texts("events").stream().map(EventType::parse).toList(),
        item.textOrNull("campaign"),
        item.textOrNull("tag"),
        item.text("secret"),
        item.time("createdAt"));
  }

  private static Key key(String subscriptionId, Instant at, String id) {
    return DELIVERY.key(
        subscriptionId, String.format(Locale.ROOT, "%015d#%s", at.toEpochMilli(), id));
  }
}
