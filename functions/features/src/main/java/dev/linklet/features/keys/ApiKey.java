package dev.linklet.features.keys;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of an API key. The key itself is known only to its holder.
 *
 * @param id the start of its first secret's hash; it stays when the secret is rotated
 * @param member the id of the person that it acts as, if it is personal
 * @param previous the secret before the latest rotation, if it was given a grace period
 */
public record ApiKey(
    String id,
    String sha256,
    Workspace workspace,
    String name,
    Scope scope,
    @Nullable String member,
    KeyFormat format,
    Instant createdAt,
    @Nullable Instant expiresAt,
    @Nullable Previous previous,
    @Nullable Instant revokedAt) {
  /** A replaced secret, and until when it works. */
  public record Previous(String sha256, Instant until) {}

  boolean hasExpired(Instant now) {
    return expiresAt != null && !now.isBefore(expiresAt);
  }

  boolean accepts(String secretSha256, Instant now) {
    return Digests.same(sha256, secretSha256)
        || (previous != null
            && now.isBefore(previous.until())
            && Digests.same(previous.sha256(), secretSha256));
  }

  /** {@code graceEnd} is null if the present secret stops at once. */
  ApiKey rotated(String newSha256, @Nullable Instant graceEnd) {
    return with(newSha256, graceEnd == null ? null : new Previous(sha256, graceEnd), null);
  }

  ApiKey revoked(Instant now) {
    return with(sha256, null, now);
  }

  private ApiKey with(String hash, @Nullable Previous replaced, @Nullable Instant end) {
    return new ApiKey(
        id, hash, workspace, name, scope, member, format, createdAt, expiresAt, replaced, end);
  }

  /** For the audit. */
  String describe() {
    return "%s (%s), %s".formatted(name, id, member == null ? Values.spelling(scope) : "personal");
  }
}
