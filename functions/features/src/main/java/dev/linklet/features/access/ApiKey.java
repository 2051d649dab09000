package dev.linklet.features.access;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What is stored of an API key. The key itself is known only to its holder.
 *
 * @param id the start of its first secret's hash; it stays when the secret is rotated
 * @param previous the secret before the latest rotation, if it was given a grace period
 */
public record ApiKey(
    String id,
    String sha256,
    String name,
    Scope scope,
    KeyFormat format,
    Instant createdAt,
    @Nullable Previous previous,
    @Nullable Instant revokedAt) {

  /** A replaced secret, and until when it works. */
  public record Previous(String sha256, Instant until) {}

  public static ApiKey of(
      String sha256, String name, Scope scope, KeyFormat format, Instant createdAt) {
    return new ApiKey(sha256.substring(0, 16), sha256, name, scope, format, createdAt, null, null);
  }

  public boolean accepts(String secretSha256, Instant now) {
    return Digests.same(sha256, secretSha256)
        || (previous != null
            && now.isBefore(previous.until())
            && Digests.same(previous.sha256(), secretSha256));
  }

  /** {@code graceEnd} is null if the present secret stops at once. */
  public ApiKey rotated(String newSha256, @Nullable Instant graceEnd) {
    return new ApiKey(
        id,
        newSha256,
        name,
        scope,
        format,
        createdAt,
        graceEnd == null ? null : new Previous(sha256, graceEnd),
        null);
  }

  public ApiKey revoked(Instant now) {
    return new ApiKey(id, sha256, name, scope, format, createdAt, null, now);
  }
}
