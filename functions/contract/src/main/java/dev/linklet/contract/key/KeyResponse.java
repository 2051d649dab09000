package dev.linklet.contract.key;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.core.actor.Scope;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An API key as the API shows it. */
public record KeyResponse(
    String id,
    String name,
    Scope scope,
    Instant createdAt,
    @Nullable Instant expiresAt,
    @Doc("For a personal key, the id of the member that it acts as.") @Nullable String member,
    @Doc("Only for a revoked key.") @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Instant revokedAt,
    @Doc("Only in the answer that creates or rotates it.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable String key) {}
