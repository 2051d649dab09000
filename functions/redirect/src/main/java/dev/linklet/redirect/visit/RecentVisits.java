package dev.linklet.redirect.visit;

import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.link.Receipt;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/**
 * Recognises a repeated visit to a link that has no limit, and so keeps no receipts in the store.
 * Without Redis, only a repeat that reaches the same instance is recognised.
 */
public final class RecentVisits {
  private static final int CAPACITY = 10_000;

  private final Map<String, Receipt> own =
      Collections.synchronizedMap(new RecentlyUsed<>(CAPACITY));
  private final LinkCache cache;

  public RecentVisits(LinkCache cache) {
    this.cache = cache;
  }

  /** Gives the recent receipt of this name if there is one, and otherwise keeps this one. */
  Optional<Receipt> remember(String name, Receipt receipt) {
    Optional<Receipt> shared = cache.rememberVisit(name, receipt);
    synchronized (own) {
      Optional<Receipt> earlier =
          shared
              .or(() -> Optional.ofNullable(own.get(name)))
              .filter(found -> found.isRecent(receipt.at()));
      own.put(name, earlier.orElse(receipt));
      return earlier;
    }
  }
}
