package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Requires;
import org.jspecify.annotations.Nullable;

/** A change to a subscription. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Requires("paused")
public record WebhookEdit(
    @Doc("While it is paused, its events wait. False also ends the statuses failing and disabled.")
        @Nullable Boolean paused) {}
