package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.WriteAttempts;
import dev.linklet.link.Change;
import dev.linklet.link.CodeHolds;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.Link;
import dev.linklet.link.LinkVersion;
import dev.linklet.link.StoredLink;
import dev.linklet.stats.ClickStore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Deletes links for good, with every copy of their targets, titles and external ids, and frees
 * their code.
 */
public record LinkEraser(
    LinkWriter writer,
    HistoryStore history,
    ClickStore clicks,
    CodeHolds holds,
    Log log,
    InstantSource clock) {
  /**
   * Erases the link at an address and those that had its code before. Empty if there was none.
   *
   * @param only the id of the one link to erase, or null for all of them
   */
  public Optional<Saved> erase(
      Caller caller, LinkAddress address, @Nullable UUID only, Predicate<LinkVersion> expected) {
    AccessPolicy.require(caller, Permission.ADMINISTER_LINKS);
    Predicate<UUID> chosen = id -> only == null || only.equals(id);
    StoredLink stored = writer.read(address);
    boolean present = stored.content() != null && chosen.test(stored.content().id());
    if (present) {
      stored.version().require(expected);
    }
    List<StoredLink> earlier =
        history.earlierLinks(address, Integer.MAX_VALUE).stream()
            .filter(last -> chosen.test(last.requireLink().id()))
            .toList();
    Optional<CodeHolds.Hold> hold =
        holds.read(address).filter(found -> chosen.test(found.linkId()));
    Concurrently.forEach(earlier, this::eraseEarlier);
    Saved saved = present ? erasePresent(caller, stored) : new Saved(stored, null);
    hold.ifPresent(this::release);
    return present || !earlier.isEmpty() || hold.isPresent()
        ? Optional.of(saved)
        : Optional.empty();
  }

  /** The link's own item goes last, so that an erase that is cut off finds it again. */
  private Saved erasePresent(Caller caller, StoredLink read) {
    Link link = read.requireLink();
    var writes = new WriteAttempts();
    StoredLink stored = read;
    Instant staleUntil = null;
    for (int round = 0; round < LinkEditor.ROUNDS; round++) {
      if (stored.holds(link.id())) {
        staleUntil =
            writer
                .tryReplace(
                    stored,
                    stored.holding(
                        stored.requireLink(),
                        writer.retention(),
                        Change.of(Change.Action.DELETED, clock.instant(), caller.keyId())),
                    writes)
                .map(Saved::staleUntil)
                .orElse(null);
      } else {
        eraseCopies(link);
        log.event(LinkEvent.Changed.erasing(read, clock.instant()));
        if (!stored.isAbout(link.id())) {
          // Its code was taken meanwhile, which left a copy of it.
          history.earlierLinks(link.address(), Integer.MAX_VALUE).stream()
              .filter(last -> last.isAbout(link.id()))
              .forEach(history::removeEarlierLink);
          return new Saved(stored, staleUntil);
        }
        Optional<Saved> erased = writer.tryReplace(stored, stored.erased(clock.instant()), writes);
        if (erased.isPresent()) {
          return staleUntil == null ? erased.get() : new Saved(erased.get().stored(), staleUntil);
        }
      }
      stored = writer.read(link.address());
    }
    throw writes.giveUp("The link");
  }

  private void eraseEarlier(StoredLink last) {
    eraseCopies(last.requireLink());
    log.event(LinkEvent.Changed.erasing(last, clock.instant()));
    history.removeEarlierLink(last);
  }

  /** Statistics outlast a link's item, and then only its hold still leads to them. */
  private void release(CodeHolds.Hold hold) {
    clicks.eraseTargets(hold.linkId(), hold.createdAt());
    holds.remove(hold);
  }

  private void eraseCopies(Link link) {
    clicks.eraseTargets(link.id(), link.createdAt());
    history.erase(link.id());
    writer.indexer().erase(link);
  }
}
