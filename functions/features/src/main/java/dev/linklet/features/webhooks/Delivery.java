package dev.linklet.features.webhooks;

import dev.linklet.contract.webhook.DeliveryResponse.State;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How one message has fared.
 *
 * @param at the time of its event
 * @param responseStatus of the last attempt, if it got an answer
 * @param error why the last attempt failed
 */
public record Delivery(
    String id,
    String type,
    Instant at,
    State status,
    int attempts,
    @Nullable Instant lastAttemptAt,
    @Nullable Integer responseStatus,
    @Nullable String error,
    @Nullable Instant nextAttemptAt) {
  /** How long a delivery is listed. */
  public static final Duration KEPT = Duration.ofDays(7);

  public static Delivery waiting(String id, String type, Instant at) {
    return new Delivery(id, type, at, State.PENDING, 0, null, null, null, null);
  }

  /** {@code failure} is null for a success. */
  public Delivery attempted(Instant now, @Nullable Integer answer, @Nullable String failure) {
    return new Delivery(
        id,
        type,
        at,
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
        next == null ? State.FAILED : State.PENDING,
        attempts,
        lastAttemptAt,
        responseStatus,
        error,
        next);
  }
}
