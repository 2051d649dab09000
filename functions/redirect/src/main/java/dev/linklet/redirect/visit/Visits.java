package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.Code;
import dev.linklet.event.LinkEvent;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Destination;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Status;
import dev.linklet.link.StoredLink;
import dev.linklet.redirect.visit.Outcome.Stop;
import dev.linklet.text.RandomText;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Optional;

/** Decides what a visitor to a code gets. */
public record Visits(
    LinkResolver resolver,
    LinkStore links,
    PasswordChecker passwords,
    VisitLog log,
    InstantSource clock) {
  private static final int ROUNDS = 6;

  public Outcome visit(Code code, Visitor visitor) {
    CacheEntry entry = resolver.find(code);
    return switch (entry.kind()) {
      case UNKNOWN -> Stop.NOT_FOUND;
      case ENDED -> Stop.GONE;
      case OPEN -> follow(code, requireNonNull(entry.destination()), visitor);
      case ASK_STORE -> visitStored(code, visitor);
    };
  }

  private Outcome follow(Code code, Destination destination, Visitor visitor) {
    Instant now = clock.instant();
    Status status = destination.status(now);
    if (status != Status.ACTIVE) {
      return closed(status);
    }
    return destination.confirm() && visitor.intent() != Visitor.Intent.CONFIRM
        ? Stop.ASK_CONFIRMATION
        : redirect(code, destination, false, visitor, now);
  }

  /**
   * A spend that reports failure lost to another visitor, lost to an edit, or was applied and lost
   * its reply. The next read tells which: in the last case it shows this request's receipt.
   */
  private Outcome visitStored(Code code, Visitor visitor) {
    String receipt = RandomText.base62(12);
    Link tried = null;
    StoreUnavailable failure = null;
    for (int round = 0; round < ROUNDS; round++) {
      StoredLink slot = links.read(code);
      Instant now = clock.instant();
      if (tried != null && slot.receipts().containsKey(receipt)) {
        return redirect(tried, visitor, now);
      }
      Link link = slot.linkAt(now).orElse(null);
      if (link == null) {
        return Stop.NOT_FOUND;
      }
      boolean passwordChecked =
          tried != null && Objects.equals(tried.options().password(), link.options().password());
      Optional<Stop> stop = obstacle(link, visitor, passwordChecked, now);
      if (stop.isPresent()) {
        return stop.get();
      }
      try {
        if (link.options().visitLimit().isEmpty() || links.spend(slot, receipt, now)) {
          return redirect(link, visitor, now);
        }
      } catch (StoreUnavailable maybeApplied) {
        failure = maybeApplied;
      }
      tried = link;
    }
    throw failure == null ? StoreUnavailable.contended("The link") : failure;
  }

  private Optional<Stop> obstacle(
      Link link, Visitor visitor, boolean passwordChecked, Instant now) {
    Status status = link.status(now);
    if (status != Status.ACTIVE) {
      return Optional.of(closed(status));
    }
    LinkOptions options = link.options();
    if (options.password() != null && !passwordChecked) {
      if (visitor.password() == null) {
        return Optional.of(Stop.ASK_PASSWORD);
      }
      boolean right =
          passwords.admits(
              link.id(), options.password(), visitor.password(), visitor.client().get(), now);
      return right ? Optional.empty() : Optional.of(Stop.WRONG_PASSWORD);
    }
    boolean ask =
        options.confirm()
            ? visitor.intent() != Visitor.Intent.CONFIRM
            : options.visitLimit().isPresent() && visitor.isLookingAhead();
    return ask ? Optional.of(Stop.ASK_CONFIRMATION) : Optional.empty();
  }

  private Outcome redirect(Link link, Visitor visitor, Instant now) {
    return redirect(link.code(), link.destination(), link.options().isSecret(), visitor, now);
  }

  private Outcome redirect(
      Code code, Destination destination, boolean secret, Visitor visitor, Instant now) {
    if (visitor.intent() != Visitor.Intent.PEEK) {
      log.record(now, LinkEvent.Subject.of(code, destination, secret), visitor.source());
    }
    return new Outcome.Redirect(destination.location(visitor.query()));
  }

  private static Stop closed(Status status) {
    return status == Status.SCHEDULED ? Stop.NOT_FOUND : Stop.GONE;
  }
}
