package dev.linklet.features.links.store;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.table.Lifetimes;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps a link's index entries, and the reservation of its external id, in step with the link. */
public record LinkIndexer(LinkIndex index, Duration retention, Log log) {
  /** Writes what {@code after} needs, before it is stored. */
  void prepare(StoredLink before, StoredLink after) {
    index.add(onlyIn(after, before), after.revision());
    if (after.isDeleted() && after.content() != null && after.content().origin().hasIdAndKey()) {
      fileKeyOf(after);
    }
    if (after.link() != null
        && before.holds(after.link().id())
        && Lifetimes.outlasts(after.purgeAt(), before.purgeAt())) {
      keepReservation(after.link(), after.purgeAt());
    }
  }

  /**
   * The external id may soon be another link's, which a late retry of this one's create must not
   * replace.
   */
  private void fileKeyOf(StoredLink deleted) {
    Link link = deleted.requireLink();
    reservationsOf(link)
        .replace(
            requireNonNull(link.origin().reservation()),
            null,
            new Reservations.Reservation(link.id(), link.address(), 0, link.createdAt(), null),
            new Reservations.Extras(deleted.purgeAt(), null));
  }

  /**
   * Removes what only {@code before} needed. What is left behind does no harm, so a failure is only
   * logged.
   */
  void cleanUp(StoredLink before, StoredLink after) {
    try {
      Concurrently.forEach(onlyIn(before, after), entry -> index.remove(entry, before.revision()));
      Link link = before.link();
      // By its reservation, a late retry of a link's create learns that the link was deleted.
      if (link != null
          && (after.hasMovedSince(before)
              || (!after.holds(link.id()) && !link.origin().hasIdAndKey()))) {
        link.origin()
            .externalIdReservation()
            .ifPresent(name -> reservationsOf(link).remove(name, link.id(), after.revision()));
      }
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
    }
  }

  /** Removes the entries of a link that lost its code before it was stored. */
  public void abandon(Link link) {
    StoredLink unborn =
        StoredLink.empty(link.address())
            .holding(link, retention, Change.of(Change.Action.CREATED, link.createdAt(), null));
    Concurrently.forEach(IndexEntry.of(unborn), entry -> index.remove(entry, Long.MAX_VALUE));
  }

  public Reservations.Extras reservationExtras(Link link) {
    return reservationExtras(link, link.options().purgeAt(retention));
  }

  private static Reservations.Extras reservationExtras(Link link, @Nullable Instant purgeAt) {
    return link.origin().externalId() == null
        ? Reservations.Extras.NONE
        : new Reservations.Extras(purgeAt, IndexEntry.ofCampaign(link, purgeAt).orElse(null));
  }

  public void keepReservation(Link link) {
    keepReservation(link, link.options().purgeAt(retention));
  }

  private void keepReservation(Link link, @Nullable Instant purgeAt) {
    link.origin()
        .externalIdReservation()
        .ifPresent(name -> reservationsOf(link).keepUntil(name, link.id(), purgeAt));
  }

  /**
   * Takes the external id of a link that comes into a workspace, by a restore or a move. False if
   * another write came between.
   *
   * @param isHeld tells whether another link's reservation still counts
   */
  boolean reserveAgain(
      StoredLink before, StoredLink after, Predicate<Reservations.Reservation> isHeld) {
    Link link = after.requireLink();
    Reservations reservations = reservationsOf(link);
    String name = link.origin().externalIdReservation().orElse(null);
    if (name == null) {
      return true;
    }
    Optional<Reservations.Reservation> held = reservations.read(name);
    if (held.filter(other -> !other.linkId().equals(link.id()) && isHeld.test(other)).isPresent()) {
      throw Refusal.of(
          Refusal.Reason.EXTERNAL_ID_TAKEN,
          "externalId",
          before.isDeleted()
              ? "has gone to another link since this one was deleted"
              : "belongs to another link in that workspace");
    }
    // A restore of a later delete may be under way, and needs its reservation as it is.
    if (held.filter(
            own -> own.linkId().equals(link.id()) && own.freeAtRevision() > before.revision())
        .isPresent()) {
      return false;
    }
    return reservations.replace(
        name,
        held.orElse(null),
        new Reservations.Reservation(
            link.id(), link.address(), before.revision(), after.change().at(), null),
        reservationExtras(link, after.purgeAt()));
  }

  public void erase(Link link) {
    index.erase(link.id());
    Stream.concat(
            link.origin().externalIdReservation().stream(),
            Stream.ofNullable(link.origin().reservation()))
        .distinct()
        .forEach(name -> reservationsOf(link).remove(name, link.id(), Long.MAX_VALUE));
  }

  private Reservations reservationsOf(Link link) {
    return new Reservations(index.table(), link.workspace());
  }

  private static Set<IndexEntry> onlyIn(StoredLink one, StoredLink other) {
    var entries = new HashSet<>(IndexEntry.of(one));
    entries.removeAll(IndexEntry.of(other));
    return entries;
  }
}
