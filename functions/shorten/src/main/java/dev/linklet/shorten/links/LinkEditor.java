package dev.linklet.shorten.links;

import dev.linklet.access.Caller;
import dev.linklet.code.Code;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Link;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.LinkStore;
import dev.linklet.link.LinkType;
import dev.linklet.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;

/**
 * Changes and deletes links. Each write is conditional on what was read, so none undoes another.
 */
public record LinkEditor(
    LinkStore links,
    LinkCache cache,
    InstantSource clock,
    Duration defaultTtl,
    Duration retention) {
  /** Each round has a winner, so this many editors can collide and all succeed. */
  private static final int ROUNDS = 25;

  /** The edited link; empty if there is none. */
  public Optional<Link> edit(Code code, LinkPatch change, Caller caller) {
    Instant asked = clock.instant();
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink slot = links.read(code);
      Link link = slot.linkAt(now).orElse(null);
      if (link == null) {
        return Optional.empty();
      }
      caller.mustOwn(link);
      Link edited = link.with(change.applyTo(link.options(), asked, defaultTtl));
      if (link.options().type() == LinkType.ONCE
          && link.visits() > 0
          && edited.options().type() != LinkType.ONCE) {
        throw Refusal.invalid("type", "cannot change once a once link is used; make a new link");
      }
      // An edit that changes nothing may be the retry of one that never reached the cache.
      StoredLink after = edited.equals(link) ? slot : slot.holding(edited, retention, now);
      if (after.equals(slot) || links.replace(slot, after)) {
        publish(after, now);
        return Optional.of(edited);
      }
    }
    throw StoreUnavailable.contended("The link");
  }

  /** False if there was no link. */
  public boolean delete(Code code, Caller caller) {
    UUID deleting = null;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink slot = links.read(code);
      Link link = slot.linkAt(now).orElse(null);
      if (link == null || (deleting != null && !slot.holds(deleting))) {
        // This may be the retry of a delete that never reached the cache.
        publish(slot, now);
        return deleting != null;
      }
      caller.mustOwn(link);
      deleting = link.id();
      StoredLink emptied = slot.emptied(now);
      if (links.replace(slot, emptied)) {
        publish(emptied, now);
        return true;
      }
    }
    throw StoreUnavailable.contended("The link");
  }

  private void publish(StoredLink slot, Instant seenAt) {
    cache.writeThrough(slot.code(), CacheEntry.of(slot, seenAt));
  }
}
