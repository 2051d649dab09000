package dev.linklet.features.links.change;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.features.links.store.LinkWriter;
import dev.linklet.features.links.store.Saved;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.WriteAttempts;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Deletes links for good, with every copy of their targets, titles and external ids, and frees
 * their code.
 */
public record LinkEraser(LinkWriter writer, CodeHolds holds, Audit audit, InstantSource clock) {
  /**
   * Erases the link at an address and those that had its code before. Empty if there was none.
   *
   * @param only the id of the one link to erase, or null for all of them
   */
  public Optional<Saved> erase(
      Actor actor, LinkAddress address, @Nullable UUID only, Predicate<LinkVersion> expected) {
    return erase(
        actor,
        address,
        only,
        expected,
        id -> audit.record(actor, AuditAction.LINKS_ERASED, "the link " + id));
  }

  /** {@code erased} hears of each link's id. */
  Optional<Saved> erase(
      Actor actor,
      LinkAddress address,
      @Nullable UUID only,
      Predicate<LinkVersion> expected,
      Consumer<UUID> erased) {
    AccessPolicy.require(actor, Permission.ADMINISTER_LINKS);
    Predicate<UUID> chosen = id -> only == null || only.equals(id);
    StoredLink stored = writer.read(address);
    boolean present = stored.content() != null && chosen.test(stored.content().id());
    if (present) {
      stored.version().require(expected);
    }
    List<StoredLink> earlier =
        writer.earlier().at(address, Integer.MAX_VALUE).stream()
            .filter(last -> chosen.test(last.requireLink().id()))
            .toList();
    Optional<CodeHolds.Hold> hold =
        holds
            .read(address)
            .filter(found -> chosen.test(found.linkId()) && isOwn(found, actor, stored));
    Concurrently.forEach(earlier, this::eraseEarlier);
    Saved saved = present ? erasePresent(actor, stored) : new Saved(stored, null);
    hold.ifPresent(found -> release(found, stored, earlier));
    List<UUID> ids =
        Stream.concat(
                Stream.concat(Stream.of(stored).filter(_stored -> present), earlier.stream())
                    .map(last -> last.requireLink().id()),
                hold.map(CodeHolds.Hold::linkId).stream())
            .distinct()
            .toList();
    ids.forEach(erased);
    return ids.isEmpty() ? Optional.empty() : Optional.of(saved);
  }

  /** A link's item knows its workspace better than a hold from before or during a move. */
  private static boolean isOwn(CodeHolds.Hold hold, Actor actor, StoredLink stored) {
    return stored.isAbout(hold.linkId())
        || (!stored.isForeign() && hold.workspace().equals(actor.workspace()));
  }

  /** The link's own item goes last, so that an erase that is cut off finds it again. */
  private Saved erasePresent(Actor actor, StoredLink read) {
    Link link = read.requireLink();
    var writes = new WriteAttempts();
    StoredLink stored = read;
    Instant staleUntil = null;
    for (int round = 0; round < LinkEditor.ROUNDS; round++) {
      if (stored.isForeign()) {
        throw Link.notFound();
      }
      if (stored.holds(link.id())) {
        staleUntil =
            writer
                .tryReplace(
                    stored,
                    stored.holding(
                        stored.requireLink(),
                        writer.retention(),
                        Change.of(Change.Action.DELETED, clock.instant(), actor.id())),
                    writes)
                .map(Saved::staleUntil)
                .orElse(null);
      } else {
        eraseCopies(link);
        writer.events().write(LinkEvent.Changed.erasing(read, clock.instant()));
        if (!stored.isAbout(link.id())) {
          // Its code was taken meanwhile, which left a copy of it.
          writer.earlier().at(link.address(), Integer.MAX_VALUE).stream()
              .filter(last -> last.isAbout(link.id()))
              .forEach(writer.earlier()::remove);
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
    writer.events().write(LinkEvent.Changed.erasing(last, clock.instant()));
    writer.earlier().remove(last);
  }

  /** Statistics outlast a link's item, and then only its hold still leads to them. */
  private void release(CodeHolds.Hold hold, StoredLink present, List<StoredLink> earlier) {
    if (!present.isAbout(hold.linkId())
        && earlier.stream().noneMatch(last -> last.isAbout(hold.linkId()))) {
      writer.notes().addErased(hold.linkId(), hold.workspace(), hold.address(), clock.instant());
    }
    holds.remove(hold);
  }

  private void eraseCopies(Link link) {
    writer.notes().addErased(link, clock.instant());
    writer.history().erase(link.id());
    writer.indexer().erase(link);
  }
}
