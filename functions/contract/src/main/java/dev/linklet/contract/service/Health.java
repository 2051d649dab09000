package dev.linklet.contract.service;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.cache.LinkCache;
import org.jspecify.annotations.Nullable;

/** Whether the store answers, and whether the cache takes a read and a write. */
public record Health(
    Overall status,
    Store store,
    LinkCache.State cache,
    LinkCache.@Nullable Fault cacheFault,
    @Doc("The migration that is under way, if any.") @Nullable String migration,
    @Doc("The service's release.") String version) {
  /** Degraded means that only the cache is failing. */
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

  public static Health of(
      boolean storeUp,
      LinkCache.State cache,
      LinkCache.@Nullable Fault cacheFault,
      @Nullable String migration) {
    boolean failing = cache == LinkCache.State.DOWN || cache == LinkCache.State.READ_ONLY;
    return storeUp
        ? new Health(
            failing ? Overall.DEGRADED : Overall.OK,
            Store.OK,
            cache,
            cacheFault,
            migration,
            Release.VERSION)
        : new Health(Overall.DOWN, Store.DOWN, cache, cacheFault, migration, Release.VERSION);
  }
}
