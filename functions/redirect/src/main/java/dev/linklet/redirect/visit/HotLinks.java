package dev.linklet.redirect.visit;

import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.LinkAddress;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * This instance's memory of recent codes: how often each is asked for, and the entries worth
 * keeping.
 */
final class HotLinks {
  private static final long WINDOW_MILLIS = 1000;

  /** Below ten, which by Lambda's quotas may be all that one instance gets in a second. */
  private static final int HOT_REQUESTS = 5;

  /** Bounds memory to about 100 MB, should every target be as long as allowed. */
  private static final int CAPACITY = 12_000;

  private final Map<LinkAddress, Usage> addresses =
      Collections.synchronizedMap(new RecentlyUsed<>(CAPACITY));

  /** Counts one request for the code. */
  Usage touch(LinkAddress address, Instant now) {

    Usage usage = of(address);
    usage.count(now.toEpochMilli());
    return usage;
  }

  Usage of(LinkAddress address) {
    return addresses.computeIfAbsent(address, _code -> new Usage());
  }

  /** One code's request rate, its latest revision in the store, and its entry if one is held. */
  static final class Usage {
    private long windowStart;
    private int requests;
    private boolean wasHot;
    private @Nullable CacheEntry entry;
    private long fetchedAt;
    private long storedRevision;
    private long learnedAt;

    private synchronized void count(long now) {
      if (now - windowStart >= WINDOW_MILLIS) {
        wasHot = requests > HOT_REQUESTS && now - windowStart < 2 * WINDOW_MILLIS;
        windowStart = now;
        requests = 0;
      }
      requests++;
    }

    /**
     * A hot code's entry serves for a second; while Redis is down, any entry serves its whole life.
     */
    synchronized Optional<CacheEntry> recall(Instant now, boolean redisDown) {
      if (entry == null || !entry.isFresh(now) || isOutdated(entry)) {
        return Optional.empty();
      }
      boolean usable =
          (isHot() && now.toEpochMilli() - fetchedAt < WINDOW_MILLIS)
              || (redisDown && entry.kind() == CacheEntry.Kind.OPEN);
      return usable ? Optional.of(entry) : Optional.empty();
    }

    /**
     * {@code askedAt} is when the fetch began, so that a slow fetch does not stretch the second.
     */
    synchronized void keep(CacheEntry fetched, Instant askedAt, boolean redisDown) {
      if (askedAt.toEpochMilli() >= fetchedAt) {
        entry = isHot() || redisDown ? fetched : null;
        fetchedAt = askedAt.toEpochMilli();
      }
    }

    /**
     * Notes what the store said between these times. A lower revision counts only from a read that
     * began after the last one ended, as when the table was put back from a backup.
     */
    synchronized void learn(long revision, Instant askedAt, Instant answeredAt) {
      if (revision > storedRevision || (revision > 0 && askedAt.toEpochMilli() > learnedAt)) {
        storedRevision = revision;
        learnedAt = answeredAt.toEpochMilli();
      }
    }

    /** Whether the entry has a target from before a change that this instance has seen. */
    synchronized boolean isOutdated(CacheEntry cached) {
      return cached.destination() != null && cached.revision() < storedRevision;
    }

    private boolean isHot() {
      return wasHot || requests > HOT_REQUESTS;
    }
  }
}
