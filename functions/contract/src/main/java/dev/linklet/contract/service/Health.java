package dev.linklet.contract.service;

import dev.linklet.link.LinkCache;

/** Whether the store and the cache answer. */
public record Health(Overall status, Store store, LinkCache.State cache) {
  /** Degraded means that only the cache is down. */
  public enum Overall {
    OK,
    DEGRADED,
    DOWN
  }

  /** Whether the store answers. */
  public enum Store {
    OK,
    DOWN
  }

  public static Health of(boolean storeUp, LinkCache.State cache) {
    return storeUp
        ? new Health(cache == LinkCache.State.DOWN ? Overall.DEGRADED : Overall.OK, Store.OK, cache)
        : new Health(Overall.DOWN, Store.DOWN, cache);
  }
}
