package dev.linklet.features.links.create;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.codes.CodeGenerator;
import dev.linklet.features.links.store.HeldCodes;
import dev.linklet.features.links.store.LinkIndexer;
import dev.linklet.features.links.store.LinkWriter;
import dev.linklet.features.links.store.Reservations;
import dev.linklet.features.links.store.Reservations.Reservation;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.WriteAttempts;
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
    LinkWriter writer,
    LinkIndexer indexer,
    Reservations reservations,
    CodeGenerator codes,
    HeldCodes heldCodes,
    InstantSource clock) {
  private static final int ROUNDS = 8;

  /** How many rounds a create waits for another request to write the link that it reserved. */
  private static final int PATIENCE = 3;

  /** Empty if the custom code is taken, or no generated one is free. */
  Optional<Claim> claim(PendingLink pending) {
    if (pending.repeat() != null) {
      return claimOnlyOnce(pending, pending.repeat());
    }
    UUID id = pending.freshId();
    return firstClaimed(pending, address -> write(pending, pending.as(id, address)));
  }

  /** False if the link asks for a code that it could not have just now. */
  boolean mayBeFree(PendingLink pending) {
    return pending.custom() == null || isFree(pending, writer.read(pending.custom()));
  }

  /** The live link that answers to the request's external id. */
  Optional<StoredLink> holderOf(Repeat repeat) {
    return read(repeat.fingerprint())
        .or(() -> readFormer(repeat))
        .filter(found -> found.link(clock.instant()).isPresent())
        .map(Reserved::stored);
  }

  /**
   * Refuses a late retry of a request whose link has been deleted, even if its external id has gone
   * to another link since.
   */
  void requireNotUndone(Repeat repeat) {
    if (repeat.keyFingerprint() != null
        && read(repeat.keyFingerprint())
            .filter(found -> !found.stored().holds(found.reservation().linkId()))
            .isPresent()) {
      throw undone();
    }
  }

  private static Refusal undone() {
    return Refusal.of(
        Refusal.Reason.LINK_DIFFERS,
        "idempotencyKey",
        "made a link that has since been deleted; restore that link, or send another"
            + " idempotencyKey");
  }

  private boolean isFree(PendingLink pending, StoredLink stored) {
    return heldCodes.isFree(pending.actor(), pending.custom() != null, stored, clock.instant());
  }

  /**
   * Gives the link that an earlier request made. That request may have ended before it could tell
   * anyone.
   */
  Claim confirm(StoredLink stored) {
    writer.confirmCreated(stored);
    return new Claim(stored, false);
  }

  private <T> Optional<T> firstClaimed(
      PendingLink pending, Function<LinkAddress, Optional<T>> claim) {
    return pending.custom() == null
        ? codes
            .ofLength(pending.codeLength())
            .firstClaimed(
                pending.domain(), pending.options().target(), pending.needsLongCode(), claim)
        : claim.apply(pending.custom());
  }

  /** Tries the write before it reads the link, because nearly every code has never been used. */
  private Optional<Claim> write(PendingLink pending, Link link) {
    var writes = new WriteAttempts();
    StoredLink stored = StoredLink.empty(link.address());
    // The generator has looked for holds on its own codes.
    if (pending.custom() != null && !isFree(pending, stored)) {
      stored = writer.read(link.address());
      if (!isFree(pending, stored)) {
        return Optional.empty();
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      stored = writer.create(stored, link, pending.actor().id(), writes);
      if (stored.holds(link.id())) {
        return Optional.of(new Claim(stored, true));
      }
      if (!isFree(pending, stored)) {
        indexer.abandon(link);
        return Optional.empty();
      }
    }
    throw writes.giveUp("The code");
  }

  /**
   * Racing or repeated requests first agree on one reservation, and then any of them may write its
   * link. A request that dies between the two steps therefore leaves no second link behind.
   */
  private Optional<Claim> claimOnlyOnce(PendingLink pending, Repeat repeat) {
    var writes = new WriteAttempts();
    if (repeat.likelyNew() && pending.custom() == null) {
      Optional<Claim> unread =
          firstClaimed(pending, Optional::of)
              .flatMap(address -> reserve(pending, repeat, null, StoredLink.empty(address)))
              .flatMap(reserved -> writeReserved(pending, reserved, writes));
      if (unread.isPresent()) {
        return unread;
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      Contention.pauseBefore(round);
      Instant now = clock.instant();
      Optional<Reserved> held = read(repeat.fingerprint());
      Optional<Claim> earlier =
          held.or(() -> readFormer(repeat)).flatMap(found -> answer(pending, repeat, found, now));
      if (earlier.isPresent()) {
        return earlier;
      }
      Optional<Reserved> open = held.filter(found -> found.awaitsItsLink(now));
      if (open.isEmpty()) {
        Optional<Reservation> previous = held.map(Reserved::reservation);
        Optional<StoredLink> free =
            firstClaimed(
                pending,
                address ->
                    Optional.of(writer.read(address)).filter(stored -> isFree(pending, stored)));
        if (free.isEmpty() && reservations.read(repeat.fingerprint()).equals(previous)) {
          return Optional.empty();
        }
        open = free.flatMap(stored -> reserve(pending, repeat, previous.orElse(null), stored));
      } else if (pending.request().equals(open.get().reservation().request())) {
        // The request that reserved it may have asked for a shorter life.
        indexer.keepReservation(
            pending.as(open.get().reservation().linkId(), open.get().stored().address()));
      } else {
        // A restore or another kind of create is under way, or has died and must not land later.
        if (round >= PATIENCE) {
          writer.tryFence(open.get().stored(), writes);
        }
        continue;
      }
      Optional<Claim> written = open.flatMap(reserved -> writeReserved(pending, reserved, writes));
      if (written.isPresent()) {
        return written;
      }
    }
    throw writes.giveUp(
        pending.origin().externalId() == null ? "The link" : "The link with this externalId");
  }

  /** Empty if the reserved link is not there, or does not answer this request. */
  private Optional<Claim> answer(PendingLink pending, Repeat repeat, Reserved found, Instant now) {
    if (found.deletedLink(now, writer.retention()).filter(repeat::made).isPresent()) {
      throw undone();
    }
    if (!found.answers(repeat, now)) {
      return Optional.empty();
    }
    return Optional.of(
        repeat.mayBeRetry(pending)
            ? confirm(found.stored())
            : new Claim(writer.finishCreate(found.stored(), now), false));
  }

  private Optional<Reserved> readFormer(Repeat repeat) {
    return repeat.formerFingerprints().stream().flatMap(name -> read(name).stream()).findFirst();
  }

  private Optional<Reserved> read(String fingerprint) {
    return reservations
        .read(fingerprint)
        .map(found -> new Reserved(found, writer.read(found.address())));
  }

  private Optional<Reserved> reserve(
      PendingLink pending, Repeat repeat, @Nullable Reservation previous, StoredLink free) {
    var next =
        new Reservation(
            pending.freshId(), free.address(), free.revision(), clock.instant(), pending.request());
    Reservations.Extras extras =
        indexer.reservationExtras(pending.as(next.linkId(), next.address()));
    return reservations.replace(repeat.fingerprint(), previous, next, extras)
        ? Optional.of(new Reserved(next, free))
        : Optional.empty();
  }

  private Optional<Claim> writeReserved(
      PendingLink pending, Reserved reserved, WriteAttempts writes) {
    Link link = pending.as(reserved.reservation().linkId(), reserved.stored().address());
    return writer
        .tryCreate(reserved.stored(), link, pending.actor().id(), writes)
        .map(stored -> new Claim(stored, true));
  }

  /** A reservation, and what its address holds now. */
  private record Reserved(Reservation reservation, StoredLink stored) {
    Optional<Link> link(Instant now) {
      return stored.linkAt(now).filter(link -> link.id().equals(reservation.linkId()));
    }

    boolean answers(Repeat repeat, Instant now) {
      return link(now).filter(link -> repeat.answers().test(link, now)).isPresent();
    }

    /** Its link, if that was deleted and can still be restored. */
    Optional<Link> deletedLink(Instant now, Duration retention) {
      return stored
          .contentAt(now, retention)
          .filter(link -> stored.isDeleted() && link.id().equals(reservation.linkId()));
    }

    boolean awaitsItsLink(Instant now) {
      return reservation.awaitsItsLink(stored, now);
    }
  }
}
