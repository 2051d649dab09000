package dev.linklet.contract.webhook;

import dev.linklet.contract.json.Doc;

/** How many deliveries are pending again. */
public record ResendResult(
    int queued,
    @Doc("Whether more have failed than one call has time for; send it again.") boolean more) {}
