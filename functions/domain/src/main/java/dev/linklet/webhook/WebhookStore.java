package dev.linklet.webhook;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The subscriptions, and their recent deliveries. */
public interface WebhookStore {
  List<Subscription> list();

  void add(Subscription subscription);

  void remove(String id);

  Optional<Delivery> delivery(String subscriptionId, Instant at, String id);

  /** Leaves a delivery that has succeeded as it is. */
  void save(String subscriptionId, Delivery delivery, Instant purgeAt);

  /** Those of the latest events, newest first. */
  List<Delivery> deliveries(String subscriptionId, int limit);
}
