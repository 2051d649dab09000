package dev.linklet.shorten.links;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.Code;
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

/** Makes links. Every code is claimed by a conditional write, so none is ever overwritten. */
public record LinkCreator(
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

  public Creation make(CreateLink draft) {
    if (draft.repeat() != null) {
      return makeOnlyOnce(draft, draft.repeat());
    }
    UUID id = UUID.randomUUID();
    return firstClaimed(draft, code -> claim(draft.as(id, code))).orElseGet(() -> noCode(draft));
  }

  private <T> Optional<T> firstClaimed(CreateLink draft, Function<Code, Optional<T>> claim) {
    return draft.code() == null
        ? codes.firstClaimed(draft.options(), claim)
        : claim.apply(draft.code());
  }

  /** Tries the write before any read, because nearly every code has never been used. */
  private Optional<Creation> claim(Link link) {
    StoredLink slot = StoredLink.empty(link.code());
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink filled = slot.holding(link, retention, now);
      slot = links.replace(slot, filled) ? filled : links.read(link.code());
      if (slot.holds(link.id())) {
        return Optional.of(announce(slot, now, true));
      }
      if (slot.linkAt(now).isPresent()) {
        return Optional.empty();
      }
    }
    throw StoreUnavailable.contended("The code");
  }

  /**
   * Racing or repeated requests first agree on one reservation, and then any of them may write its
   * link. A request that dies between the two steps therefore leaves no second link behind.
   */
  private Creation makeOnlyOnce(CreateLink draft, CreateLink.Repeat repeat) {
    boolean triedToWrite = false;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      Optional<Reservation> held = reservations.read(repeat.fingerprint());
      Optional<Reserved> earlier = held.map(found -> new Reserved(found, links.read(found.code())));
      Optional<Link> answer =
          earlier
              .flatMap(found -> found.link(now))
              .filter(link -> repeat.answers().test(link, now));
      if (answer.isPresent()) {
        // This request's own write may have landed and lost its reply.
        return triedToWrite
            ? announce(earlier.orElseThrow().slot(), now, false)
            : new Creation.Made(answer.get(), false);
      }
      Optional<Reserved> open = earlier.filter(found -> found.awaitsItsLink(now));
      if (open.isEmpty()) {
        Optional<StoredLink> free = freeSlot(draft, now);
        if (free.isEmpty() && reservations.read(repeat.fingerprint()).equals(held)) {
          return noCode(draft);
        }
        open = free.flatMap(slot -> reserve(repeat.fingerprint(), held.orElse(null), slot, now));
      }
      if (open.isPresent()) {
        triedToWrite = true;
        StoredLink slot = open.get().slot();
        StoredLink filled =
            slot.holding(draft.as(open.get().reservation().linkId(), slot.code()), retention, now);
        if (links.replace(slot, filled)) {
          return announce(filled, now, true);
        }
      }
    }
    throw StoreUnavailable.contended("The reservation");
  }

  private Optional<StoredLink> freeSlot(CreateLink draft, Instant now) {
    return firstClaimed(
        draft, code -> Optional.of(links.read(code)).filter(slot -> slot.linkAt(now).isEmpty()));
  }

  private Optional<Reserved> reserve(
      String fingerprint, @Nullable Reservation previous, StoredLink free, Instant now) {
    var next = new Reservation(UUID.randomUUID(), free.code(), free.revision(), now);
    return reservations.replace(fingerprint, previous, next)
        ? Optional.of(new Reserved(next, free))
        : Optional.empty();
  }

  /** A reservation, and what its code holds now. */
  private record Reserved(Reservation reservation, StoredLink slot) {
    Optional<Link> link(Instant now) {
      return slot.linkAt(now).filter(link -> link.id().equals(reservation.linkId()));
    }

    boolean awaitsItsLink(Instant now) {
      return slot.revision() == reservation.slotRevision()
          && now.isBefore(reservation.madeAt().plus(RESERVATION_LIFE));
    }
  }

  private Creation announce(StoredLink slot, Instant seenAt, boolean isNew) {
    Link link = requireNonNull(slot.link());
    cache.fill(link.code(), CacheEntry.of(slot, seenAt));
    log.event(LinkEvent.Created.of(link));
    return new Creation.Made(link, isNew);
  }

  private static Creation noCode(CreateLink draft) {
    return draft.code() == null ? Creation.NoCode.EXHAUSTED : Creation.NoCode.TAKEN;
  }
}
