package dev.linklet.shorten.links;

import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.Change;
import dev.linklet.link.IndexEntry;
import dev.linklet.link.Lifetimes;
import dev.linklet.link.Link;
import dev.linklet.link.LinkIndex;
import dev.linklet.link.Reservations;
import dev.linklet.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;

/** Keeps a link's index entries, and the reservation of its external id, in step with the link. */
public record LinkIndexer(LinkIndex index, Reservations reservations, Duration retention, Log log) {
  /** Writes what {@code after} needs, before it is stored. */
  void prepare(StoredLink before, StoredLink after) {
    index.add(onlyIn(after, before), after.revision());
    if (after.link() != null
        && before.holds(after.link().id())
        && Lifetimes.outlasts(after.purgeAt(), before.purgeAt())) {
      keepReservation(after.link());
    }
  }

  /**
   * Removes what only {@code before} needed. What is left behind does no harm, so a failure is only
   * logged.
   */
  void cleanUp(StoredLink before, StoredLink after) {
    try {
      Concurrently.forEach(onlyIn(before, after), entry -> index.remove(entry, before.revision()));
      Link link = before.link();
      if (link != null && !after.holds(link.id())) {
        link.origin()
            .reservation()
            .ifPresent(name -> reservations.remove(name, link.id(), after.revision()));
      }
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
    }
  }

  /** Removes the entries of a link that lost its code before it was stored. */
  void abandon(Link link) {
    StoredLink unborn =
        StoredLink.empty(link.address()).holding(link, retention, Change.at(link.createdAt()));
    Concurrently.forEach(IndexEntry.of(unborn), entry -> index.remove(entry, Long.MAX_VALUE));
  }

  Reservations.Extras reservationExtras(Link link) {
    Instant purgeAt = link.options().purgeAt(retention);
    return link.origin().externalId() == null
        ? Reservations.Extras.NONE
        : new Reservations.Extras(purgeAt, IndexEntry.ofCampaign(link, purgeAt).orElse(null));
  }

  void keepReservation(Link link) {
    link.origin()
        .reservation()
        .ifPresent(
            name -> reservations.keepUntil(name, link.id(), link.options().purgeAt(retention)));
  }

  private static Set<IndexEntry> onlyIn(StoredLink one, StoredLink other) {
    var entries = new HashSet<>(IndexEntry.of(one));
    entries.removeAll(IndexEntry.of(other));
    return entries;
  }
}
