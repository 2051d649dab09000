package dev.linklet.contract.webhook;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** How one event has fared with one receiver. */
public record DeliveryResponse(
    @Doc("Its webhook-id.") String id,
    @OneOf(EventType.All.class) String type,
    @Doc("The time of the event.") Instant at,
    State status,
    int attempts,
    @Nullable Instant lastAttemptAt,
    @Doc("The receiver's HTTP status at the last attempt.") @Nullable Integer responseStatus,
    @Nullable String error,
    @Nullable Instant nextAttemptAt) {
  /** Only a pending delivery is tried again. */
  public enum State {
    PENDING,
    DELIVERED,
    FAILED
  }
}
