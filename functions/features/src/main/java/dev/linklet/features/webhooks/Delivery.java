package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.DeliveryResponse.State;
import dev.linklet.platform.queue.Message;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One event on its way to one receiver, and how it has fared.
 *
 * @param at the time of its event
 * @param body exactly what the receiver gets. Null for a test that is still on its way to the
 *     queue, and for a delivery of release 2.0
 * @param queuedAt when its days of retries began
 * @param responseStatus of the last attempt, if it got an answer
 * @param error why the last attempt failed
 */
public record Delivery(
    String id,
    String type,
    Instant at,
    @Nullable String body,
    Instant queuedAt,
    State status,
    int attempts,
    @Nullable Instant lastAttemptAt,
    @Nullable Integer responseStatus,
    @Nullable String error,
    @Nullable Instant nextAttemptAt) {
  public static Delivery of(Message message) {
    return new Delivery(
        message.id(),
        message.type(),
        message.at(),
        message.body(),
        message.queuedAt(),
        State.PENDING,
        0,
        null,
        null,
        null,
        message.queuedAt());
  }

  static Delivery announced(String id, String type, Instant at) {
    return new Delivery(id, type, at, null, at, State.PENDING, 0, null, null, null, null);
  }

  /** {@code failure} is null for a success. */
  public Delivery attempted(Instant now, @Nullable Integer answer, @Nullable String failure) {
    return new Delivery(
        id,
        type,
        at,
        body,
        queuedAt,
        failure == null ? State.DELIVERED : State.PENDING,
        attempts + 1,
        now,
        answer,
        failure,
        null);
  }

  /** With no next attempt, it has failed. */
  public Delivery nextAt(@Nullable Instant next) {
    return new Delivery(
        id,
        type,
        at,
        body,
        queuedAt,
        next == null ? State.FAILED : State.PENDING,
        attempts,
        lastAttemptAt,
        responseStatus,
        error,
        next);
  }

  /** Pending, with its days of retries before it. */
  Delivery again(Instant now) {
    return new Delivery(
        id,
        type,
        at,
        body,
        now,
        State.PENDING,
        attempts,
        lastAttemptAt,
        responseStatus,
        error,
        now);
  }

  public boolean isDue(Instant now) {
    return nextAttemptAt != null && !now.isBefore(nextAttemptAt);
  }
}
