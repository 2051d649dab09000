package dev.linklet.contract.share;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.json.Doc;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A dashboard that opens with no sign-in. */
public record ShareResponse(
    String id,
    String title,
    @Doc("Null unless the caller made the share, or is an admin: it may name a secret link's tag.")
        @Nullable ClickFilter filter,
    @Doc("The id of the key that made it.") String owner,
    Instant createdAt,
    Instant expiresAt,
    @Doc("Opens the dashboard. Shown only when the share is made.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String url,
    @Doc("A bearer key for /insights. Shown only when the share is made.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String token) {}
