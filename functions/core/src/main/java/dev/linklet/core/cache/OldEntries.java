package dev.linklet.core.cache;

import dev.linklet.core.link.Change;
import dev.linklet.core.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells until when the entry that a change could not displace may still lead visitors to an old
 * target.
 */
record OldEntries(Duration outageCache) {
  /** For an entry that was read from Redis after the change. */
  Optional<Instant> seen(CacheEntry held, CacheEntry current) {
    return held.revision() < current.revision()
            && held.destination() != null
            && !held.destination().equals(current.destination())
        ? Optional.of(held.keptUntil(outageCache))
        : Optional.empty();
  }

  /**
   * For when Redis cannot be asked: it may hold any revision that a visitor or a writer has seen.
   */
  Optional<Instant> unseen(StoredLink replaced, CacheEntry current, Instant now) {
    // Of the revisions before that one, only the end is known.
    Optional<Instant> earlier =
        replaced.change().action() == Change.Action.CREATED
            ? Optional.empty()
            : Optional.of(
                replaced
                    .change()
                    .at()
                    .plus(Collections.max(List.of(outageCache, CacheEntry.LONGEST_LIFE))));
    return Stream.concat(seen(CacheEntry.of(replaced, now), current).stream(), earlier.stream())
        .max(Comparator.naturalOrder());
  }
}
