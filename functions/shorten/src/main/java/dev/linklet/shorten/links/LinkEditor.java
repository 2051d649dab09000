package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Link;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkDetails;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.LinkStore;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.targets.TargetRules;
import java.time.Instant;
import java.time.InstantSource;
import java.util.UUID;

/**
 * Changes and deletes links. Each write is conditional on what was read, so none undoes another.
 */
public record LinkEditor(
    LinkStore links,
    LinkCache cache,
    LinkReader reader,
    TargetRules targets,
    Settings settings,
    InstantSource clock) {
  /** Each round has a winner, so this many editors can collide and all succeed. */
  private static final int ROUNDS = 25;

  public LinkDetails edit(Caller caller, LinkAddress address, LinkPatch patch) {
    Instant asked = clock.instant();
    var context = new LinkPatch.Context(asked, asked, settings.defaultTtl(), targets::admit);
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = links.read(address);
      Link link = before.linkAt(now).orElseThrow(Link::notFound);
      AccessPolicy.requireChange(caller, link);
      Link edited = link.with(patch.applyTo(link.options(), context));
      // An edit that changes nothing may be the retry of one that never reached the cache.
      StoredLink after =
          edited.equals(link) ? before : before.holding(edited, settings.retention(), now);
      if (after.equals(before) || links.replace(before, after)) {
        publish(after, now);
        return reader.details(after);
      }
    }
    throw StoreUnavailable.contended("The link");
  }

  /** False if there was no link. */
  public boolean delete(Caller caller, LinkAddress address) {
    UUID deleting = null;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = links.read(address);
      Link link = before.linkAt(now).orElse(null);
      if (link == null || (deleting != null && !before.holds(deleting))) {
        // This may be the retry of a delete that never reached the cache.
        publish(before, now);
        return deleting != null;
      }
      AccessPolicy.requireChange(caller, link);
      deleting = link.id();
      StoredLink tombstone = before.emptied(now);
      if (links.replace(before, tombstone)) {
        publish(tombstone, now);
        return true;
      }
    }
    throw StoreUnavailable.contended("The link");
  }

  private void publish(StoredLink stored, Instant seenAt) {
    cache.writeThrough(stored.address(), CacheEntry.of(stored, seenAt));
  }
}
