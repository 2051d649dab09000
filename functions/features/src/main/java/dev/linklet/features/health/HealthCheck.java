package dev.linklet.features.health;

import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Metric;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Tries the store and the cache. Anybody may ask, so they are tried only a few times a second. */
public final class HealthCheck {
  private final LinkCache cache;
  private final Remembered<Store> store;

  private record Store(boolean up, @Nullable Migration migration) {}

  /** What the check found. {@code migration} is the one that is under way. */
  public record Result(
      boolean storeUp,
      @Nullable Migration migration,
      LinkCache.State cache,
      LinkCache.@Nullable Fault cacheFault) {}

  public HealthCheck(Dependencies instance) {
    this.cache = instance.cache();
    this.store = new Remembered<>(() -> probe(instance), Duration.ofSeconds(1), instance.clock());
  }

  public Result run() {
    Store found = store.recent();
    return new Result(found.up(), found.migration(), cache.state(), cache.fault().orElse(null));
  }

  private static Store probe(Dependencies instance) {
    instance.cache().probe();
    try {
      return new Store(true, new MigrationStore(instance.table()).read().underWay().orElse(null));
    } catch (StoreUnavailable e) {
      instance.log().fault(Metric.STORE_ERROR, e);
      return new Store(false, null);
    }
  }
}
