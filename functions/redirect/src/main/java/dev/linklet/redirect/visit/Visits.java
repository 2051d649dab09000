package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.LinkAddress;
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

  public Outcome visit(LinkAddress address, Visitor visitor) {
    CacheEntry entry = resolver.find(address);
    return switch (entry.kind()) {
      case UNKNOWN -> Stop.NOT_FOUND;
      case ENDED -> Stop.GONE;
      case OPEN -> follow(address, requireNonNull(entry.destination()), visitor);
      case ASK_STORE -> visitStored(address, visitor);
    };
  }

  private Outcome follow(LinkAddress address, Destination destination, Visitor visitor) {
    Instant now = clock.instant();
    Status status = destination.status(now);
    if (status != Status.ACTIVE) {
      return closed(status);
    }
    return destination.confirm() && visitor.intent() != Visitor.Intent.CONFIRM
        ? Stop.ASK_CONFIRMATION
        : redirect(address, destination, false, visitor, now);
  }

  /**
   * A spend that reports failure lost to another visitor, lost to an edit, or was applied and lost
   * its reply. The next read tells which: in the last case it shows this request's receipt.
   */
  private Outcome visitStored(LinkAddress address, Visitor visitor) {
    String receipt = RandomText.base62(12);
    Link tried = null;
    StoreUnavailable failure = null;
    for (int round = 0; round < ROUNDS; round++) {
      StoredLink stored = links.read(address);
      Instant now = clock.instant();
      if (tried != null && stored.receipts().containsKey(receipt)) {
        return redirect(tried, visitor, now);
      }
      Link link = stored.linkAt(now).orElse(null);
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
        if (link.options().visitLimit().isEmpty() || links.spend(stored, receipt, now)) {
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
    return redirect(link.address(), link.destination(), link.options().isSecret(), visitor, now);
  }

  private Outcome redirect(
      LinkAddress address, Destination destination, boolean secret, Visitor visitor, Instant now) {
    if (visitor.intent() != Visitor.Intent.PEEK) {
      log.record(now, LinkEvent.Subject.of(address, destination, secret), visitor.source());
    }
    return new Outcome.Redirect(destination.location(visitor.query()));
  }

  private static Stop closed(Status status) {
    return status == Status.SCHEDULED ? Stop.NOT_FOUND : Stop.GONE;
  }
}
