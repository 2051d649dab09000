package dev.linklet.redirect.visit;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.cache.CacheEntry;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.PasswordHash;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.table.WriteAttempts;
import dev.linklet.redirect.visit.Outcome.Stop;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what a visitor to an address gets. */
public record Visits(
    LinkResolver resolver,
    VisitStore links,
    PasswordChecker passwords,
    RecentVisits recent,
    VisitLog log,
    boolean ignoreCase,
    InstantSource clock) {
  private static final int ROUNDS = 6;

  /** A link that is no secret and has not ended. */
  public record OpenLink(LinkAddress address, Destination destination) {}

  /** Visits the link that has the whole path as its code. */
  public Outcome visit(AskedPath asked, Visitor visitor) {
    return asked.whole() == null
        ? Stop.NOT_FOUND
        : visit(
            asked.whole(),
            asked.startIsWhole() ? visitor.withPath(asked.further()) : visitor,
            /* forwarded= */ false);
  }

  /**
   * For a path that has no link itself: visits the link of its first segment, if that forwards
   * paths.
   */
  public Outcome forward(AskedPath asked, Visitor visitor) {
    return asked.start() == null || asked.startIsWhole()
        ? Stop.NOT_FOUND
        : visit(asked.start(), visitor.withPath(asked.further()), /* forwarded= */ true);
  }

  private Outcome visit(LinkAddress address, Visitor visitor, boolean forwarded) {
    Outcome outcome = visitExactly(address, visitor, forwarded);
    return outcome == Stop.NOT_FOUND
        ? otherSpelling(address)
            .map(other -> visitExactly(other, visitor, forwarded))
            .orElse(outcome)
        : outcome;
  }

  /** Where else to look if there is no link at the address. */
  private Optional<LinkAddress> otherSpelling(LinkAddress address) {
    return Optional.of(address.inLowerCase()).filter(other -> ignoreCase && !other.equals(address));
  }

  /** The link that a visit would find, if it is open. Nothing is spent or counted. */
  public Optional<OpenLink> openLinkAt(LinkAddress address) {
    CacheEntry entry = resolver.find(address);
    if (entry.kind() == CacheEntry.Kind.UNKNOWN) {
      return otherSpelling(address).flatMap(this::openLinkAt);
    }
    Instant now = clock.instant();
    if (entry.kind() != CacheEntry.Kind.ASK_STORE) {
      return Optional.ofNullable(entry.destination())
          .filter(open -> !open.status(now).hasEnded())
          .map(open -> new OpenLink(address, open));
    }
    return resolver
        .read(address)
        .linkAt(now)
        .filter(link -> !link.options().isSecret() && !link.status(now).hasEnded())
        .map(link -> new OpenLink(address, link.destination()));
  }

  /**
   * Where the link would take this visitor. Empty before it starts, since its target may be news
   * until then.
   */
  public Optional<Target> targetFor(OpenLink link, Visitor visitor) {
    Instant now = clock.instant();
    return Optional.of(link.destination())
        .filter(open -> open.status(now) == Status.ACTIVE)
        .map(open -> open.targetOf(visitor.ruleOf(open, now)));
  }

  /** Only the store knows whether a link that has ended forwards paths. */
  private Outcome visitExactly(LinkAddress address, Visitor visitor, boolean forwarded) {
    CacheEntry entry = resolver.find(address);
    return switch (entry.kind()) {
      case UNKNOWN -> Stop.NOT_FOUND;
      // This may be the very visitor who ended it.
      case EXPIRED, USED ->
          forwarded || visitor.token().mayBeRepeat()
              ? visitStored(address, visitor, forwarded)
              : new Outcome.Closed(Status.valueOf(entry.kind().name()), null);
      case DISABLED ->
          forwarded
              ? visitStored(address, visitor, true)
              : new Outcome.Closed(Status.DISABLED, null);
      case OPEN ->
          forwarded && !requireNonNull(entry.destination()).options().forwardPath()
              ? Stop.NOT_FOUND
              : follow(address, requireNonNull(entry.destination()), visitor);
      case ASK_STORE -> visitStored(address, visitor, forwarded);
    };
  }

  private Outcome follow(LinkAddress address, Destination destination, Visitor visitor) {
    Instant now = clock.instant();
    Status status = destination.status(now);
    if (status != Status.ACTIVE) {
      return Outcome.closed(status, destination);
    }
    return getsButton(destination.options(), visitor)
        ? new Outcome.Ask(false, destination.options().card())
        : redirect(address, destination, visitor, now);
  }

  /**
   * A spend that is not known to have worked lost to another visitor, lost to an edit, or was
   * applied unseen. The next read tells which: in the last case it shows this visit's receipt.
   */
  private Outcome visitStored(LinkAddress address, Visitor visitor, boolean forwarded) {
    Instant askedAt = clock.instant();
    var writes = new WriteAttempts();
    PasswordHash passed = null;
    for (int round = 0; round < ROUNDS; round++) {
      StoredLink stored = resolver.read(address);
      Instant now = clock.instant();
      Link link = stored.linkAt(now).orElse(null);
      if (link == null || (forwarded && !link.options().forwardPath())) {
        return Stop.NOT_FOUND;
      }
      String name = visitor.token().receiptName(link.id());
      Receipt earlier = stored.receipts().get(name);
      if (earlier != null && earlier.isRecent(askedAt) && !link.options().disabled()) {
        return deliver(link, earlier, visitor);
      }
      Optional<Outcome> stop = obstacle(link, visitor, passed, now);
      if (stop.isPresent()) {
        return stop.get();
      }
      passed = link.options().password();
      if (link.options().visitLimit().isEmpty()) {
        return redirect(address, link.destination(), visitor, now);
      }
      Optional<Receipt> spent = writes.tryFor(() -> spend(stored, name, visitor));
      if (spent.isPresent()) {
        return deliver(link, spent.get(), visitor);
      }
    }
    // The page for a 503 lets the visitor try again with the same token.
    throw StoreUnavailable.contended("The link");
  }

  private Optional<Receipt> spend(StoredLink stored, String name, Visitor visitor) {
    Instant now = clock.instant();
    try {
      return links.spend(
          stored, name, visitor.ruleOf(stored.requireLink().destination(), now), now);
    } catch (StoreUnavailable maybeApplied) {
      log.recordUnsettled(stored.requireLink(), now);
      throw maybeApplied;
    }
  }

  /** {@code passed} is a password that this visitor has given already. */
  private Optional<Outcome> obstacle(
      Link link, Visitor visitor, @Nullable PasswordHash passed, Instant now) {
    Status status = link.status(now);
    if (status != Status.ACTIVE) {
      return Optional.of(Outcome.closed(status, link.destination()));
    }
    LinkOptions options = link.options();
    if (options.password() != null && !options.password().equals(passed)) {
      if (visitor.password() == null) {
        return Optional.of(new Outcome.Ask(true, options.card()));
      }
      boolean right =
          passwords.admits(
              link.id(), options.password(), visitor.password(), visitor.client().get(), now);
      return right ? Optional.empty() : Optional.of(Stop.WRONG_PASSWORD);
    }
    return getsButton(options, visitor)
        ? Optional.of(new Outcome.Ask(false, options.card()))
        : Optional.empty();
  }

  /** The button's page is also the one from which a previewer reads the card. */
  private static boolean getsButton(LinkOptions options, Visitor visitor) {
    if (options.confirm()) {
      return visitor.intent() != Visitor.Intent.CONFIRM;
    }
    return (options.visitLimit().isPresent() && !visitor.maySpend(options.direct()))
        || (options.card() != null && visitor.isPreviewer());
  }

  /** Sends on a visitor who has spent a visit. */
  private Outcome deliver(Link link, Receipt receipt, Visitor visitor) {
    log.recordSpent(link, receipt, visitor);
    return sendOn(link.destination(), receipt, visitor);
  }

  /** Sends on a visitor to a link that has no limit. */
  private Outcome redirect(
      LinkAddress address, Destination destination, Visitor visitor, Instant now) {
    // A browser would reuse the redirect that it prefetched, and the real visit would never arrive.
    if (visitor.source().prefetch()) {
      return Stop.PREFETCH_DECLINED;
    }
    var receipt = new Receipt(now, 0, visitor.ruleOf(destination, now));
    Optional<Receipt> earlier =
        visitor.token().mayBeRepeat()
            ? recent.remember(visitor.token().receiptName(destination.linkId()), receipt)
            : Optional.empty();
    if (earlier.isEmpty()
        && visitor.intent() != Visitor.Intent.PEEK
        && !visitor.source().continued()) {
      log.record(address, destination, receipt, visitor);
    }
    return sendOn(destination, earlier.orElse(receipt), visitor);
  }

  private static Outcome sendOn(Destination destination, Receipt receipt, Visitor visitor) {
    return new Outcome.Redirect(
        destination.location(receipt.rule(), visitor.path(), visitor.query()),
        destination.options().redirectStatus());
  }
}
