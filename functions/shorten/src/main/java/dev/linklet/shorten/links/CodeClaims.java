package dev.linklet.shorten.links;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Link;
import dev.linklet.link.LinkCache;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Reservations;
import dev.linklet.link.Reservations.Reservation;
import dev.linklet.link.StoredLink;
import dev.linklet.shorten.codes.CodeGenerator;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives links their codes. Every code is claimed by a conditional write, so none is ever
 * overwritten.
 */
public record CodeClaims(
    LinkStore links,
    Reservations reservations,
    CodeGenerator codes,
    LinkCache cache,
    Log log,
    InstantSource clock,
    Duration retention) {
  private static final int ROUNDS = 8;

  /**
   * Longer than any request. After this, a reservation with no link is taken to have lost it to a
   * purge.
   */
  private static final Duration RESERVATION_LIFE = Duration.ofMinutes(1);

  /** Empty if the custom code is taken, or no generated one is free. */
  Optional<Claim> claim(PendingLink pending) {
    if (pending.repeat() != null) {
      return makeOnlyOnce(pending, pending.repeat());
    }
    UUID id = UUID.randomUUID();
    return firstClaimed(pending, address -> write(pending.as(id, address)));
  }

  private <T> Optional<T> firstClaimed(
      PendingLink pending, Function<LinkAddress, Optional<T>> claim) {
    return pending.custom() == null
        ? codes.firstClaimed(pending.options(), code -> claim.apply(LinkAddress.of(code)))
        : claim.apply(pending.custom());
  }

  /** Tries the write before any read, because nearly every code has never been used. */
  private Optional<Claim> write(Link link) {
    StoredLink stored = StoredLink.empty(link.address());
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink filled = stored.holding(link, retention, now);
      stored = links.replace(stored, filled) ? filled : links.read(link.address());
      if (stored.holds(link.id())) {
        return Optional.of(announce(stored, now, true));
      }
      if (stored.linkAt(now).isPresent()) {
        return Optional.empty();
      }
    }
    throw StoreUnavailable.contended("The code");
  }

  /**
   * Racing or repeated requests first agree on one reservation, and then any of them may write its
   * link. A request that dies between the two steps therefore leaves no second link behind.
   */
  private Optional<Claim> makeOnlyOnce(PendingLink pending, Repeat repeat) {
    boolean triedToWrite = false;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      Optional<Reservation> held = reservations.read(repeat.fingerprint());
      Optional<Reserved> earlier =
          held.map(found -> new Reserved(found, links.read(found.address())));
      Optional<Link> answer =
          earlier
              .flatMap(found -> found.link(now))
              .filter(link -> repeat.answers().test(link, now));
      if (answer.isPresent()) {
        // This request's own write may have landed and lost its reply.
        StoredLink found = earlier.orElseThrow().stored();
        return Optional.of(triedToWrite ? announce(found, now, false) : new Claim(found, false));
      }
      Optional<Reserved> open = earlier.filter(found -> found.awaitsItsLink(now));
      if (open.isEmpty()) {
        Optional<StoredLink> free = freeAddress(pending, now);
        if (free.isEmpty() && reservations.read(repeat.fingerprint()).equals(held)) {
          return Optional.empty();
        }
        open =
            free.flatMap(stored -> reserve(repeat.fingerprint(), held.orElse(null), stored, now));
      }
      if (open.isPresent()) {
        triedToWrite = true;
        StoredLink stored = open.get().stored();
        StoredLink filled =
            stored.holding(
                pending.as(open.get().reservation().linkId(), stored.address()), retention, now);
        if (links.replace(stored, filled)) {
          return Optional.of(announce(filled, now, true));
        }
      }
    }
    throw StoreUnavailable.contended("The reservation");
  }

  private Optional<StoredLink> freeAddress(PendingLink pending, Instant now) {
    return firstClaimed(
        pending,
        address -> Optional.of(links.read(address)).filter(stored -> stored.linkAt(now).isEmpty()));
  }

  private Optional<Reserved> reserve(
      String fingerprint, @Nullable Reservation previous, StoredLink free, Instant now) {
    var next = new Reservation(UUID.randomUUID(), free.address(), free.revision(), now);
    return reservations.replace(fingerprint, previous, next)
        ? Optional.of(new Reserved(next, free))
        : Optional.empty();
  }

  /** A reservation, and what its code holds now. */
  private record Reserved(Reservation reservation, StoredLink stored) {
    Optional<Link> link(Instant now) {
      return stored.linkAt(now).filter(link -> link.id().equals(reservation.linkId()));
    }

    boolean awaitsItsLink(Instant now) {
      return stored.revision() == reservation.freeAtRevision()
          && now.isBefore(reservation.madeAt().plus(RESERVATION_LIFE));
    }
  }

  private Claim announce(StoredLink stored, Instant seenAt, boolean isNew) {
    Link link = requireNonNull(stored.link());
    cache.fill(link.address(), CacheEntry.of(stored, seenAt));
    log.event(LinkEvent.Created.of(link));
    return new Claim(stored, isNew);
  }
}
