package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The body of a request to send deliveries again. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Resend(
    @Doc("A delivery's id. Without it, all that have failed are sent again.")
        @Range(min = 1, max = 100)
        @Nullable String delivery) {}
