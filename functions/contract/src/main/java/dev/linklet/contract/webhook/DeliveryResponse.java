package dev.linklet.contract.webhook;

import dev.linklet.contract.json.Doc;
import dev.linklet.webhook.Delivery;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How one event has fared with one receiver. */
public record DeliveryResponse(
    @Doc("Its webhook-id.") String id,
    String type,
    @Doc("The time of the event.") Instant at,
    Delivery.State status,
    int attempts,
    @Nullable Instant lastAttemptAt,
    @Doc("The receiver's HTTP status at the last attempt.") @Nullable Integer responseStatus,
    @Nullable String error,
    @Nullable Instant nextAttemptAt) {
  public static DeliveryResponse of(Delivery delivery) {
    return new DeliveryResponse(
        delivery.id(),
        delivery.type(),
        delivery.at(),
        delivery.status(),
        delivery.attempts(),
        delivery.lastAttemptAt(),
        delivery.responseStatus(),
        delivery.error(),
        delivery.nextAttemptAt());
  }
}
