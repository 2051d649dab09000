package dev.linklet.shorten.health;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.Remembered;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;
import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;

/** Tries the store and the cache. Anybody may ask, so they are tried only a few times a second. */
public final class HealthCheck {
  private final LinkCache cache;
  private final Remembered<Boolean> storeUp;

  /** What the check found. */
  public record Result(
      boolean storeUp, LinkCache.State cache, LinkCache.@Nullable Fault cacheFault) {}

  public HealthCheck(LinkStore links, LinkCache cache, Log log, InstantSource clock) {
    this.cache = cache;
    this.storeUp =
        new Remembered<>(
            () -> {
              cache.probe();
              return answers(links, log);
            },
            Duration.ofSeconds(1),
            clock);
  }

  public Result run() {
    return new Result(storeUp.recent(), cache.state(), cache.fault().orElse(null));
  }

  private static boolean answers(LinkStore links, Log log) {
    try {
      links.read(LinkAddress.PROBE);
      return true;
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      return false;
    }
  }
}
