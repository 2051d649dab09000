package dev.linklet.platform.queue;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A notification on its way to one subscription.
 *
 * @param workspace the id of the subscription's; null for the default one
 * @param body exactly what the receiver gets
 * @param queuedAt when its days of retries began
 */
public record Message(
    @Nullable String workspace,
    String subscriptionId,
    String id,
    String type,
    Instant at,
    String body,
    Instant queuedAt) {}
