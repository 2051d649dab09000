package dev.linklet.contract.webhook;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.OneOf;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A subscription as the API shows it. */
public record WebhookResponse(
    String id,
    String url,
    @OneOf(EventType.OfLinks.class) List<String> events,
    @Nullable String campaign,
    @Nullable String tag,
    Instant createdAt,
    @Doc("Only in the answer that creates it.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String secret) {}
