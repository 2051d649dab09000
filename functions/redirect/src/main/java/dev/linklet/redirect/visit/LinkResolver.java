package dev.linklet.redirect.visit;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Looks a code up in memory, then in Redis, then in the store. */
public final class LinkResolver {
  private final HotLinks hot = new HotLinks();
  private final LinkCache cache;
  private final LinkStore links;
  private final InstantSource clock;
  private final Log log;

  public LinkResolver(LinkCache cache, LinkStore links, InstantSource clock, Log log) {
    this.cache = cache;
    this.links = links;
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
    Optional<CacheEntry> shared = cache.get(address).filter(entry -> entry.isFresh(now));
    boolean redisDown = cache.state() == LinkCache.State.DOWN;
    Optional<CacheEntry> standIn = redisDown ? usage.recall(now, true) : Optional.empty();
    if (standIn.isPresent()) {
      return hit(Metric.MEMORY_HIT, standIn.get());
    }

    CacheEntry entry =
        shared.isPresent() ? hit(Metric.REDIS_HIT, shared.get()) : load(address, now);
    usage.keep(entry, now, redisDown);
    return entry;
  }

  private CacheEntry hit(Metric tier, CacheEntry entry) {
    log.count(tier);
    return entry;
  }

  private CacheEntry load(LinkAddress address, Instant askedAt) {
    log.count(Metric.CACHE_MISS);
    CacheEntry entry = CacheEntry.of(links.read(address), askedAt);
    if (clock.instant().isBefore(askedAt.plus(CacheEntry.SLOWEST_FILL))) {
      cache.fill(address, entry);
    }
    return entry;
  }
}
