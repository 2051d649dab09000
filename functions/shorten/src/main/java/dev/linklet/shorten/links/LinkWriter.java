package dev.linklet.shorten.links;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.fault.WriteAttempts;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Change;
import dev.linklet.link.Link;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;
import dev.linklet.link.StoredLink;
import dev.linklet.stats.ClickStore;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Every write of a link, with all that must go before it and follow it. */
public record LinkWriter(
    LinkStore links,
    LinkIndexer indexer,
    ClickStore clicks,
    LinkCache cache,
    Log log,
    InstantSource clock,
    Duration retention) {
  StoredLink read(LinkAddress address) {
    return links.read(address);
  }

  /** Empty unless this very write is known to have put the link at the free address. */
  Optional<StoredLink> tryCreate(StoredLink free, Link link, WriteAttempts writes) {
    Instant now = clock.instant();
    StoredLink filled = free.holding(link, retention, Change.at(now));
    indexer.prepare(free, filled);
    if (!writes.tryTo(() -> links.replace(free, filled))) {
      return Optional.empty();
    }
    cache.fill(link.address(), CacheEntry.of(filled, now));
    log.event(LinkEvent.Created.of(link));
    return Optional.of(filled);
  }

  /**
   * What the address holds after the try, which may be the link although its write seemed to fail.
   */
  StoredLink create(StoredLink free, Link link, WriteAttempts writes) {
    return tryCreate(free, link, writes)
        .orElseGet(
            () -> {
              StoredLink stored = read(link.address());
              if (stored.holds(link.id())) {
                confirmCreated(stored);
              }
              return stored;
            });
  }

  /** Does what follows a create, for a link that was just read. Doing it twice is harmless. */
  void confirmCreated(StoredLink stored) {
    cache.fill(stored.address(), CacheEntry.of(stored, clock.instant()));
    log.event(LinkEvent.Created.of(stored.requireLink()));
  }

  /** Empty unless the edit is known to have been applied. */
  Optional<StoredLink> tryEdit(
      StoredLink before, Link edited, Change change, WriteAttempts writes) {
    if (edited.options().isSecret() && !before.requireLink().options().isSecret()) {
      clicks.markSecret(edited.id());
    }
    return tryReplace(before, before.holding(edited, retention, change), writes);
  }

  /** False unless the delete is known to have been applied. */
  boolean tryDelete(StoredLink before, WriteAttempts writes) {
    Instant now = clock.instant();
    // A link of format 1 may have become a secret without being marked.
    if (before.requireLink().options().isSecret()) {
      clicks.markSecret(before.requireLink().id());
    }
    return tryReplace(before, before.emptied(now), writes).isPresent();
  }

  private Optional<StoredLink> tryReplace(
      StoredLink before, StoredLink after, WriteAttempts writes) {
    indexer.prepare(before, after);
    Instant now = clock.instant();
    if (!writes.tryTo(() -> links.replace(before, after))) {
      return Optional.empty();
    }
    confirmChanged(after, now);
    indexer.cleanUp(before, after);
    return Optional.of(after);
  }

  /**
   * Does what follows a change. A request that finds nothing to do may be the retry of one that
   * never got this far.
   */
  void confirmChanged(StoredLink stored, Instant seenAt) {
    cache.writeThrough(stored.address(), CacheEntry.of(stored, seenAt));
  }
}
