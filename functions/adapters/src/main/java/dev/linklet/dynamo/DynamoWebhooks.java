package dev.linklet.dynamo;

import dev.linklet.text.Values;
import dev.linklet.webhook.Delivery;
import dev.linklet.webhook.EventType;
import dev.linklet.webhook.Subscription;
import dev.linklet.webhook.WebhookStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Subscriptions and their deliveries in DynamoDB. */
public record DynamoWebhooks(Table table) implements WebhookStore {
  @Override
  public List<Subscription> list() {
    var subscriptions = new ArrayList<Subscription>();
    table.query(
        Expression.inPartition(ItemKind.WEBHOOK.partition("")),
        item -> subscriptions.add(subscription(item)));
    return subscriptions;
  }

  @Override
  public void add(Subscription subscription) {
    table.put(
        Item.at(ItemKind.WEBHOOK.key("", subscription.id()))
            .with("url", subscription.url())
            .with("events", subscription.events().stream().map(EventType::text).toList())
            .with("campaign", subscription.campaign())
            .with("tag", subscription.tag())
            .with("secret", subscription.secret())
            .with("createdAt", subscription.createdAt()),
        new Expression());
  }

  @Override
  public void remove(String id) {
    table.delete(ItemKind.WEBHOOK.key("", id), new Expression());
  }

  @Override
  public Optional<Delivery> delivery(String subscriptionId, Instant at, String id) {
    return table.get(key(subscriptionId, at, id)).map(DynamoWebhooks::delivery);
  }

  private static Delivery delivery(Item item) {
    return new Delivery(
        item.text("id"),
        item.text("type"),
        item.time("at"),
        Values.choice("status", item.text("status"), Delivery.State.class),
        (int) item.number("attempts"),
        item.timeOrNull("lastAttemptAt"),
        item.has("responseStatus") ? (int) item.number("responseStatus") : null,
        item.textOrNull("error"),
        item.timeOrNull("nextAttemptAt"));
  }

  @Override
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
            .with(Schema.PURGE_AT, Item.ttl(purgeAt)),
        new Expression().whenAbsentOrNot("status", Delivery.State.DELIVERED));
  }

  @Override
  public List<Delivery> deliveries(String subscriptionId, int limit) {
    return table
        .queryBackwards(Expression.inPartition(ItemKind.DELIVERY.partition(subscriptionId)), limit)
        .stream()
        .map(DynamoWebhooks::delivery)
        .toList();
  }

  private static Subscription subscription(Item item) {
    return new Subscription(
        item.key().sort(),
        item.text("url"),
        item.texts("events").stream().map(EventType::parse).toList(),
        item.textOrNull("campaign"),
        item.textOrNull("tag"),
        item.text("secret"),
        item.time("createdAt"));
  }

  private static Item.Key key(String subscriptionId, Instant at, String id) {
    return ItemKind.DELIVERY.key(
        subscriptionId, String.format(Locale.ROOT, "%015d#%s", at.toEpochMilli(), id));
  }
}
