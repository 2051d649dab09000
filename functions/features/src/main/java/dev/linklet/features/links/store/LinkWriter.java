package dev.linklet.features.links.store;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.cache.LinkCache;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.EventLog;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.table.Lifetimes;
import dev.linklet.platform.table.WriteAttempts;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every write of a link, with all that must go before it and follow it. */
public record LinkWriter(
    LinkStore links,
    LinkIndexer indexer,
    HistoryStore history,
    EarlierLinks earlier,
    HeldCodes heldCodes,
    LinkNotes notes,
    LinkCache cache,
    EventLog events,
    InstantSource clock,
    Duration retention) {
  /** A change as recent as this may be one whose request ended before it could tell anyone. */
  private static final Duration UNANNOUNCED = Duration.ofMinutes(5);

  public StoredLink read(LinkAddress address) {
    return links.read(address);
  }

  /** For a move, whose earlier try may have been applied. */
  public StoredLink readHereOrIn(Workspace destination, LinkAddress address) {
    StoredLink here = read(address);
    return here.isForeign() ? links.in(destination).read(address) : here;
  }

  /** Empty unless this very write is known to have put the link at the free address. */
  public Optional<StoredLink> tryCreate(
      StoredLink free, Link link, @Nullable String by, WriteAttempts writes) {
    Instant now = clock.instant();
    StoredLink filled = free.holding(link, retention, Change.of(Change.Action.CREATED, now, by));
    indexer.prepare(free, filled);
    if (free.content() != null) {
      earlier.add(free);
    }
    if (!writes.tryTo(() -> replace(free, filled))) {
      return Optional.empty();
    }
    events.write(LinkEvent.Created.of(link));
    finishCreate(filled, now);
    return Optional.of(filled);
  }

  /**
   * What the address holds after the try, which may be the link although its write seemed to fail.
   */
  public StoredLink create(StoredLink free, Link link, @Nullable String by, WriteAttempts writes) {
    return tryCreate(free, link, by, writes)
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
  public void confirmCreated(StoredLink stored) {
    Instant now = clock.instant();
    if (stored.change().action() == Change.Action.CREATED && mayBeUnannounced(stored, now)) {
      events.write(LinkEvent.Created.of(stored.requireLink()));
    }
    finishCreate(stored, now);
  }

  /** The same, with no event. */
  public StoredLink finishCreate(StoredLink stored, Instant seenAt) {
    cache.fill(stored.address(), CacheEntry.of(stored, seenAt));
    // Not before the link is written, or a create that loses would take the code's hold.
    heldCodes.follow(StoredLink.empty(stored.address()), stored);
    return stored;
  }

  /**
   * Edits, deletes or restores, as {@code change} says. Empty unless that is known to have been
   * applied.
   */
  public Optional<Saved> tryChange(
      StoredLink before, Link link, Change change, WriteAttempts writes) {
    StoredLink after = before.holding(link, retention, change);
    Link was = before.requireLink();
    if (!after.isDeleted()
        && (before.isDeleted() || after.hasMovedSince(before))
        && !reserveAgain(before, after)) {
      return Optional.empty();
    }
    if (after.hasMovedSince(before)) {
      notes.addMoved(after);
    }
    if (link.options().isSecret()
        && (!was.options().isSecret() || !Objects.equals(was.owner(), link.owner()))) {
      notes.addSecret(after);
    }
    heldCodes.follow(before, after);
    history.add(before, Lifetimes.longest(Stream.of(before.purgeAt(), after.purgeAt())));
    Optional<Saved> saved = tryReplace(before, after, writes);
    saved.ifPresent(
        _saved ->
            events.write(
                LinkEvent.Changed.of(after, !Objects.equals(before.purgeAt(), after.purgeAt()))));
    return saved;
  }

  private boolean reserveAgain(StoredLink before, StoredLink after) {
    Instant now = after.change().at();
    return indexer.reserveAgain(
        before,
        after,
        other -> {
          StoredLink stored = links.in(after.requireLink().workspace()).read(other.address());
          return other.awaitsItsLink(stored, now)
              || (stored.holds(other.linkId()) && stored.linkAt(now).isPresent());
        });
  }

  /** Keeps the index and the cache right, but leaves no history and no event. */
  public Optional<Saved> tryReplace(StoredLink before, StoredLink after, WriteAttempts writes) {
    indexer.prepare(before, after);
    Instant now = clock.instant();
    if (!writes.tryTo(() -> replace(before, after))) {
      return Optional.empty();
    }
    Saved saved = writeThrough(before, after, now);
    indexer.cleanUp(before, after);
    return Optional.of(saved);
  }

  /**
   * Makes every write fail that expects this free address as it was read. False if another write
   * came first.
   */
  public boolean tryFence(StoredLink free, WriteAttempts writes) {
    return writes.tryTo(
        () ->
            links.replace(
                free,
                free.content() == null
                    ? free.erased(clock.instant())
                    : free.revised(free.content())));
  }

  /**
   * Does what follows a change. A request that finds nothing to do may be the retry of one that
   * never got this far.
   */
  public Saved confirmChanged(StoredLink stored, Instant seenAt) {
    if (stored.isForeign()) {
      return new Saved(stored, null);
    }
    Saved saved = writeThrough(stored, stored, seenAt);
    if (stored.content() != null
        && stored.change().action() != Change.Action.CREATED
        && mayBeUnannounced(stored, seenAt)) {
      events.write(LinkEvent.Changed.of(stored, true));
    }
    return saved;
  }

  /** If the request never learns what became of this write, the clicks function finds out. */
  private boolean replace(StoredLink before, StoredLink after) {
    try {
      return links.replace(before, after);
    } catch (StoreUnavailable maybeApplied) {
      if (after.content() != null) {
        events.write(LinkEvent.Unsettled.of(after.content(), after.change().at()));
      }
      throw maybeApplied;
    }
  }

  private Saved writeThrough(StoredLink before, StoredLink after, Instant seenAt) {
    return new Saved(
        after,
        cache.writeThrough(after.address(), CacheEntry.of(after, seenAt), before).orElse(null));
  }

  private static boolean mayBeUnannounced(StoredLink stored, Instant now) {
    return now.isBefore(stored.change().at().plus(UNANNOUNCED));
  }
}
