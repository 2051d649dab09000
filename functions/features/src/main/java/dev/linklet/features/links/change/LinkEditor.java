package dev.linklet.features.links.change;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.callers.Directory;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.store.LinkWriter;
import dev.linklet.features.links.store.Saved;
import dev.linklet.features.links.targets.TargetRules;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.WriteAttempts;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes and deletes links. Each write is conditional on what was read, so none undoes another.
 */
public record LinkEditor(
    LinkWriter writer,
    LinkReader reader,
    TargetRules targets,
    Directory directory,
    Audit audit,
    Settings settings,
    InstantSource clock) {
  /** Each round has a winner, so this many editors can collide and all succeed. */
  public static final int ROUNDS = 25;

  /**
   * One caller's wish for a link.
   *
   * @param patch the patch for the link as it is found
   * @param operation names the bulk change that this is a part of, if any
   */
  record Command(
      Actor actor,
      Function<StoredLink, LinkPatch> patch,
      Predicate<LinkVersion> expected,
      Instant askedAt,
      @Nullable String operation,
      @Nullable Move move) {}

  public LinkDetails edit(
      Actor actor, LinkAddress address, LinkPatch patch, Predicate<LinkVersion> expected) {
    Move move = Move.askedBy(actor, patch, null, directory.workspaces()).orElse(null);
    Saved saved =
        edit(
            new Command(actor, _stored -> patch, expected, clock.instant(), null, move),
            writer.read(address));
    if (move != null) {
      move.record(audit, actor, "the link " + saved.stored().requireLink().id());
    }
    return reader.detailsAfterWrite(saved);
  }

  /** For a patch that depends on the options that it meets. */
  public LinkDetails edit(
      Actor actor,
      LinkAddress address,
      Function<LinkOptions, LinkPatch> patch,
      Predicate<LinkVersion> expected) {
    var command =
        new Command(
            actor,
            stored -> patch.apply(stored.requireLink().options()),
            expected,
            clock.instant(),
            null,
            null);
    return reader.detailsAfterWrite(edit(command, writer.read(address)));
  }

  /** Starts from a link that was read after the command's time, or that the command changes. */
  Saved edit(Command command, StoredLink read) {
    var writes = new WriteAttempts();
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = round == 0 ? read : readAgain(read.address(), command.move());
      Link edited = edited(command, before);
      boolean unchanged = edited.equals(before.link());
      // After the first round, the change that is found may be this request's own.
      if (round == 0 || !unchanged) {
        before.version().require(command.expected());
      }
      if (unchanged) {
        return writer.confirmChanged(before, round == 0 ? command.askedAt() : now);
      }
      Optional<Saved> after =
          writer.tryChange(
              before,
              edited,
              new Change(Change.Action.EDITED, now, command.actor().id(), command.operation()),
              writes);
      if (after.isPresent()) {
        return after.get();
      }
    }
    throw writes.giveUp("The link");
  }

  private StoredLink readAgain(LinkAddress address, @Nullable Move move) {
    return move == null ? writer.read(address) : writer.readHereOrIn(move.destination(), address);
  }

  /** Applies every rule, and stores nothing. */
  Link edited(Command command, StoredLink before) {
    Link link = before.linkAt(clock.instant()).orElseThrow(Link::notFound);
    AccessPolicy.requireChange(command.actor(), link);
    var context =
        new LinkPatch.Context(
            command.askedAt(), command.askedAt(), settings.defaultLife(), targets::admit);
    LinkPatch patch = command.patch().apply(before);
    AccessPolicy.requirePatch(command.actor(), patch, link.locked());
    Link patched = link.patched(patch, context);
    Link edited =
        command.move() == null || !patch.has(LinkPatch.WORKSPACE)
            ? patched
            : command.move().applyTo(patched);
    checkOwner(link, edited);
    boolean reopened =
        link.status(command.askedAt()).hasEnded() && !edited.status(command.askedAt()).hasEnded();
    if (reopened || (link.options().disabled() && !edited.options().disabled())) {
      targets.admitAgain(edited.options());
    }
    return edited;
  }

  private void checkOwner(Link link, Link edited) {
    if (edited.owner() != null
        && !edited.owner().equals(link.owner())
        && !directory.ownersIn(edited.workspace()).works(edited.owner())) {
      throw Refusal.invalid(
          "owner", "must be the id of a key that has not been revoked, or of a member");
    }
  }

  /**
   * Gives a deleted link to the owner or workspace that may restore it from now on. False if it is
   * no longer {@code wanted}.
   */
  boolean reassignDeleted(
      StoredLink read, UnaryOperator<Link> change, Predicate<StoredLink> wanted) {
    var writes = new WriteAttempts();
    for (int round = 0; round < ROUNDS; round++) {
      StoredLink before = round == 0 ? read : writer.read(read.address());
      if (!wanted.test(before) || change.apply(before.requireLink()).equals(before.requireLink())) {
        return false;
      }
      StoredLink after = before.revised(change.apply(before.requireLink()));
      checkOwner(before.requireLink(), after.requireLink());
      writer.heldCodes().follow(before, after);
      if (after.hasMovedSince(before)) {
        writer.notes().addMoved(after);
      } else {
        writer.notes().addChanged(after);
      }
      if (writer.tryReplace(before, after, writes).isPresent()) {
        return true;
      }
    }
    throw writes.giveUp("The link");
  }

  /** Empty if there was no link. */
  public Optional<Saved> delete(Actor actor, LinkAddress address, Predicate<LinkVersion> expected) {
    return delete(actor, writer.read(address), expected, _stored -> true);
  }

  /** Starts from a link that was read earlier. Empty also if it is no longer {@code wanted}. */
  public Optional<Saved> delete(
      Actor actor, StoredLink read, Predicate<LinkVersion> expected, Predicate<StoredLink> wanted) {
    var writes = new WriteAttempts();
    UUID deleting = null;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = round == 0 ? read : writer.read(read.address());
      Link link = before.linkAt(now).orElse(null);
      if (link == null || (deleting != null && !before.holds(deleting))) {
        Saved confirmed = writer.confirmChanged(before, now);
        return deleting == null ? Optional.empty() : Optional.of(confirmed);
      }
      if (!wanted.test(before)) {
        return Optional.empty();
      }
      AccessPolicy.requireChange(actor, link);
      before.version().require(expected);
      deleting = link.id();
      Optional<Saved> after =
          writer.tryChange(before, link, Change.of(Change.Action.DELETED, now, actor.id()), writes);
      if (after.isPresent()) {
        return after;
      }
    }
    throw writes.giveUp("The link");
  }
}
