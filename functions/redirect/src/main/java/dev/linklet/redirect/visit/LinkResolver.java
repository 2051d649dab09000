package dev.linklet.redirect.visit;

import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.deadline.CircuitBreaker;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Looks an address up in memory, then in Redis, then in the store. */
public final class LinkResolver {
  /** How long a visitor who has a stale entry waits to learn whether a failed store is back. */
  private static final Duration RECHECK = Duration.ofMillis(500);

  private final HotLinks hot = new HotLinks();
  private final LinkCache cache;
  private final VisitStore links;
  private final Duration outageCache;
  private final CircuitBreaker storeBreaker;
  private final InstantSource clock;
  private final Log log;

  public LinkResolver(
      LinkCache cache, VisitStore links, Duration outageCache, InstantSource clock, Log log) {
    this.cache = cache;
    this.links = links;
    this.outageCache = outageCache;
    this.storeBreaker = new CircuitBreaker(clock);
    this.clock = clock;
    this.log = log;
  }

  CacheEntry find(LinkAddress address) {
    Instant now = clock.instant();
    HotLinks.Usage usage = hot.touch(address, now);
    Optional<CacheEntry> held = usage.recall(now, false);
    if (held.isPresent()) {
      return hit(Metric.MEMORY_HIT, held.get());
    }
    // While Redis is down this returns at once, but for the odd call that checks whether it is
    // back.
    Optional<CacheEntry> shared = cache.get(address);
    LinkCache.State redis = cache.state();
    boolean redisDown = redis == LinkCache.State.DOWN;
    Optional<CacheEntry> standIn = redisDown ? usage.recall(now, true) : Optional.empty();
    if (standIn.isPresent()) {
      return hit(Metric.MEMORY_HIT, standIn.get());
    }
    // A Redis that refuses writes may have refused an edit, so its targets only stand in for a
    // failing store.
    boolean current = redis != LinkCache.State.READ_ONLY;
    CacheEntry entry =
        shared
            .filter(found -> now.isBefore(found.keptUntil(outageCache)) && !usage.isOutdated(found))
            .map(
                found ->
                    found.isFresh(now) && (current || found.destination() == null)
                        ? hit(Metric.REDIS_HIT, found)
                        : refresh(address, found, now))
            .orElseGet(() -> load(address, now));
    usage.keep(entry, now, redisDown);
    return entry;
  }

  private CacheEntry hit(Metric tier, CacheEntry entry) {
    log.count(tier);
    return entry;
  }

  /** Gives the stale entry back while the store is failing. */
  private CacheEntry refresh(LinkAddress address, CacheEntry stale, Instant askedAt) {
    if (storeBreaker.allows()) {
      try {
        return Deadline.within(
            storeBreaker.isOpen() ? RECHECK : Deadline.REQUEST, () -> load(address, askedAt));
      } catch (StoreUnavailable e) {
        log.fault(Metric.STORE_ERROR, e);
      }
    }
    return hit(Metric.STALE_HIT, stale);
  }

  private CacheEntry load(LinkAddress address, Instant askedAt) {
    log.count(Metric.CACHE_MISS);
    CacheEntry entry = CacheEntry.of(read(address), askedAt);
    // Whatever is no longer open must displace a stale entry, however late it is known.
    if (entry.destination() == null
        || clock.instant().isBefore(askedAt.plus(CacheEntry.SLOWEST_FILL))) {
      cache.fill(address, entry);
    }
    return entry;
  }

  /** Reads the store itself, and notes the revision, or that the store is failing. */
  StoredLink read(LinkAddress address) {
    Instant askedAt = clock.instant();
    try {
      StoredLink stored = links.read(address);
      storeBreaker.close();
      hot.of(address).learn(stored.revision(), askedAt, clock.instant());
      return stored;
    } catch (StoreUnavailable e) {
      storeBreaker.open();
      throw e;
    }
  }
}
