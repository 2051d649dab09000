package dev.linklet.core.cache;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the store said about a code, and until when that may be believed.
 *
 * @param destination present exactly when the kind is {@code OPEN}
 * @param freshUntil travels with the entry, so a cache that comes back with old data is harmless
 */
public record CacheEntry(
    Kind kind, long revision, Instant freshUntil, @Nullable Destination destination) {
  /** What a visit should do. A link that has ended has the kind named like its status. */
  public enum Kind {
    OPEN,
    UNKNOWN,
    EXPIRED,
    USED,
    DISABLED,
    ASK_STORE
  }

  /** A reader slower than this must not fill the cache: a newer entry could have come and gone. */
  public static final Duration SLOWEST_FILL = Duration.ofSeconds(1);

  private static final Duration SHORTEST_LIFE = SLOWEST_FILL.multipliedBy(2);
  private static final Duration MISS_LIFE = Duration.ofSeconds(5);

  /** No entry is fresh for longer. */
  public static final Duration LONGEST_LIFE = Duration.ofSeconds(60);

  /** {@code seenAt} is a moment no later than the read or write that gave it. */
  public static CacheEntry of(StoredLink stored, Instant seenAt) {
    Link link = stored.linkAt(seenAt).orElse(null);
    if (link != null
        && link.options().expiredUrl() != null
        && Set.of(Status.EXPIRED, Status.USED).contains(link.status(seenAt))) {
      return of(link, stored.revision(), seenAt.plus(MISS_LIFE));
    }
    if (link == null || link.status(seenAt).hasEnded()) {
      return new CacheEntry(
          link == null ? Kind.UNKNOWN : Kind.valueOf(link.status(seenAt).name()),
          stored.revision(),
          seenAt.plus(MISS_LIFE),
          null);
    }
    Instant expiresAt = requireNonNullElse(link.options().expiresAt(), Instant.MAX);
    if (expiresAt.isBefore(seenAt.plus(SHORTEST_LIFE))) {
      return new CacheEntry(Kind.ASK_STORE, stored.revision(), seenAt.plus(SHORTEST_LIFE), null);
    }
    return of(
        link, stored.revision(), Collections.min(List.of(expiresAt, seenAt.plus(LONGEST_LIFE))));
  }

  private static CacheEntry of(Link link, long revision, Instant until) {
    return link.options().isSecret()
        ? new CacheEntry(Kind.ASK_STORE, revision, until, null)
        : new CacheEntry(Kind.OPEN, revision, until, link.destination());
  }

  public boolean isFresh(Instant now) {
    return now.isBefore(freshUntil);
  }

  /**
   * Until when the entry may stand in for a store that is failing. Only an open link's entry
   * outlasts its freshness, and none outlasts its link.
   */
  public Instant keptUntil(Duration outageCache) {
    if (destination == null || outageCache.compareTo(LONGEST_LIFE) <= 0) {
      return freshUntil;
    }
    Instant expiresAt = requireNonNullElse(destination.options().expiresAt(), Instant.MAX);
    Instant kept = freshUntil.minus(LONGEST_LIFE).plus(outageCache);
    return kept.isBefore(expiresAt) ? kept : Collections.max(List.of(expiresAt, freshUntil));
  }
}
