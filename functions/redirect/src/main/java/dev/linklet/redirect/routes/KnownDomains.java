package dev.linklet.redirect.routes;

import dev.linklet.core.domain.DomainSettings;
import dev.linklet.core.domain.DomainStore;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.CircuitBreaker;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.deadline.RememberedList;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The domains' settings, as this instance last read them. No visit to a link needs them. */
public final class KnownDomains {
  private final Map<Optional<String>, Remembered<DomainSettings>> known = new ConcurrentHashMap<>();
  private final DomainStore store;
  private final CircuitBreaker breaker;
  private final InstantSource clock;
  private final Log log;

  public KnownDomains(Dependencies instance) {
    this.store = new DomainStore(instance.table());
    this.breaker = new CircuitBreaker(instance.clock());
    this.clock = instance.clock();
    this.log = instance.log();
  }

  /** While the store is failing, older settings stand in. Empty if there are none. */
  Optional<DomainSettings> of(@Nullable String domain) {
    Remembered<DomainSettings> settings =
        known.computeIfAbsent(
            Optional.ofNullable(domain),
            _domain -> new Remembered<>(() -> store.read(domain), RememberedList.LIFE, clock));
    if (breaker.allows()) {
      try {
        DomainSettings found = Deadline.within(Deadline.REQUEST, settings::get);
        breaker.close();
        return Optional.of(found);
      } catch (StoreUnavailable e) {
        breaker.open();
        log.fault(Metric.STORE_ERROR, e);
      }
    }
    return settings.last();
  }
}
