package dev.linklet.local.memory;

import dev.linklet.webhook.Delivery;
import dev.linklet.webhook.Subscription;
import dev.linklet.webhook.WebhookStore;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Subscriptions and their deliveries in maps, from which nothing is purged. */
final class MemoryWebhooks implements WebhookStore {
  private final Map<String, Subscription> subscriptions = new ConcurrentHashMap<>();
  private final Map<String, Map<String, Delivery>> deliveries = new ConcurrentHashMap<>();

  @Override
  public List<Subscription> list() {
    return List.copyOf(subscriptions.values());
  }

  @Override
  public void add(Subscription subscription) {
    subscriptions.put(subscription.id(), subscription);
  }

  @Override
  public void remove(String id) {
    subscriptions.remove(id);
  }

  @Override
  public Optional<Delivery> delivery(String subscriptionId, Instant at, String id) {
    return Optional.ofNullable(of(subscriptionId).get(id));
  }

  @Override
  public void save(String subscriptionId, Delivery delivery, Instant purgeAt) {
    of(subscriptionId)
        .merge(
            delivery.id(),
            delivery,
            (old, next) -> old.status() == Delivery.State.DELIVERED ? old : next);
  }

  @Override
  public List<Delivery> deliveries(String subscriptionId, int limit) {
    return of(subscriptionId).values().stream()
        .sorted(Comparator.comparing(Delivery::at).reversed())
        .limit(limit)
        .toList();
  }

  private Map<String, Delivery> of(String subscriptionId) {
    return deliveries.computeIfAbsent(subscriptionId, _id -> new ConcurrentHashMap<>());
  }
}
