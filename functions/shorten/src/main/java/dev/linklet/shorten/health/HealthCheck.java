package dev.linklet.shorten.health;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;

/** Tries the store and the cache. */
public record HealthCheck(LinkStore links, LinkCache cache, Log log) {
  /** What the check found. */
  public record Result(boolean storeUp, LinkCache.State cache) {}

  public Result run() {
    cache.get(LinkAddress.PROBE);
    return new Result(isStoreUp(), cache.state());
  }

  private boolean isStoreUp() {
    try {
      links.read(LinkAddress.PROBE);
      return true;
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      return false;
    }
  }
}
