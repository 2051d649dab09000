package dev.linklet.platform.queue;

import java.time.Instant;

/**
 * A notification on its way to one subscription.
 *
 * @param body exactly what the receiver gets
 * @param queuedAt when its day of retries began
 */
public record Message(
    String subscriptionId, String id, String type, Instant at, String body, Instant queuedAt) {}
