package dev.linklet.features.history;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.campaigns.CampaignMembers;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.store.LinkWriter;
import dev.linklet.features.links.store.Saved;
import dev.linklet.features.links.targets.TargetRules;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.WriteAttempts;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows a link's revisions, and brings back one of them or a deleted link. */
public record LinkHistory(
    LinkWriter writer,
    LinkReader reader,
    TargetRules targets,
    CampaignMembers members,
    Owners owners,
    InstantSource clock) {
  /** Keeps a page within the 6 MB that Lambda can return. */
  private static final int MOST_REVISIONS = 30;

  /** How many of the links that had a code before show in its history. */
  private static final int MOST_EARLIER_LINKS = 100;

  /** Newest first, going on with the links that had the code before. The cursor is a revision. */
  public Page<Revision> list(Actor actor, LinkAddress address, @Nullable String cursor, int limit) {
    AccessPolicy.require(actor, Permission.READ_LINKS);

    StoredLink current = writer.read(address);
    Link link = current.contentAt(clock.instant(), writer.retention()).orElseThrow(Link::notFound);
    AccessPolicy.requireSee(actor, link);
    int size = Math.min(limit, MOST_REVISIONS);
    long before = cursor == null ? Long.MAX_VALUE : Long.parseLong(cursor);
    var found = new ArrayList<StoredLink>();
    var shown = new ArrayList<StoredLink>();
    for (StoredLink last : visibleLinks(actor, current)) {
      if (found.size() > size) {
        break;
      }
      for (StoredLink revision : revisions(last, before, size + 1 - found.size())) {
        found.add(revision);
        before = revision.revision();
        if (found.size() <= size
            && AccessPolicy.maySeeRevision(actor, last.requireLink(), revision.requireLink())) {
          // The workspace that a link was moved from is not this one's business.
          shown.add(
              actor.serviceAdmin()
                  ? revision
                  : revision.showing(revision.requireLink().in(actor.workspace())));
        }
      }
    }
    return new Page<>(
            reader.details(shown),
            found.size() > size ? Long.toString(found.get(size - 1).revision()) : null)
        .map(
            details ->
                new Revision(
                    details,
                    owners.nameOf(details.stored().change().by()),
                    replacesPassword(details.stored(), found)));
  }

  /** {@code newestFirst} has one revision more than is shown, so it has the one before this. */
  private static boolean replacesPassword(StoredLink revision, List<StoredLink> newestFirst) {
    Link link = revision.requireLink();
    return link.options().password() != null
        && newestFirst.stream()
            .filter(
                earlier -> earlier.isAbout(link.id()) && earlier.revision() < revision.revision())
            .findFirst()
            .map(earlier -> earlier.requireLink().options().password())
            .filter(before -> !before.equals(link.options().password()))
            .isPresent();
  }

  /** The last state of each link at this address that is still kept and that the caller may see. */
  private List<StoredLink> visibleLinks(Actor actor, StoredLink current) {
    // A create that lost to a restore leaves a copy that is not its link's last state.
    var seen = new HashSet<UUID>();
    return Stream.concat(
            Stream.of(current), writer.earlier().at(current.address(), MOST_EARLIER_LINKS).stream())
        .filter(last -> seen.add(last.requireLink().id()))
        .filter(
            last ->
                last.contentAt(clock.instant(), writer.retention())
                    .filter(link -> AccessPolicy.maySee(actor, link))
                    .isPresent())
        .toList();
  }

  private List<StoredLink> revisions(StoredLink last, long before, int limit) {
    return Stream.concat(
            Stream.of(last).filter(_last -> last.revision() < before),
            writer
                .history()
                .before(last.requireLink().id(), Math.min(before, last.revision()), limit)
                .stream())
        .limit(limit)
        .toList();
  }

  /** Without a revision, brings back a deleted link as it was. Spent visits stay spent. */
  public LinkDetails restore(
      Actor actor, LinkAddress address, @Nullable Long revision, Predicate<LinkVersion> expected) {
    var writes = new WriteAttempts();
    for (int round = 0; round < LinkEditor.ROUNDS; round++) {
      Contention.pauseBefore(round);
      Instant now = clock.instant();
      StoredLink before = writer.read(address);
      Link link = before.contentAt(now, writer.retention()).orElseThrow(Link::notFound);
      AccessPolicy.requireChange(actor, link);
      Link restored =
          revision == null || revision == before.revision()
              ? link
              : link.with(optionsAt(actor, link, revision));
      boolean unchanged = restored.equals(before.link());
      // After the first round, the change that is found may be this request's own.
      if (round == 0 || !unchanged) {
        before.version().require(expected);
      }
      if (unchanged) {
        return confirm(before, revision == null && round == 0, now);
      }
      targets.admitAgain(restored.options());
      Optional<Saved> after =
          writer.tryChange(
              before,
              before.isDeleted() ? members.rejoin(restored) : restored,
              Change.of(Change.Action.RESTORED, now, actor.id()),
              writes);
      if (after.isPresent()) {
        members.confirm(after.get().stored().requireLink());
        return reader.detailsAfterWrite(after.get());
      }
    }
    throw writes.giveUp("The link");
  }

  private LinkOptions optionsAt(Actor actor, Link link, long revision) {
    return writer.history().before(link.id(), revision + 1, 1).stream()
        .filter(
            earlier ->
                earlier.revision() == revision
                    && AccessPolicy.maySeeRevision(actor, link, earlier.requireLink()))
        .findAny()
        .orElseThrow(
            () -> Refusal.of(Refusal.Reason.NOT_FOUND, "revision", "is not in this link's history"))
        .requireLink()
        .options();
  }

  /**
   * A link that is there already was restored by an earlier try, or else is not the one that was
   * meant.
   */
  private LinkDetails confirm(StoredLink stored, boolean expectedDeleted, Instant now) {
    if (expectedDeleted && stored.change().action() != Change.Action.RESTORED) {
      throw Refusal.of(
          Refusal.Reason.CODE_TAKEN,
          "The link with this code is not deleted; if an earlier one was, its code has been taken"
              + " again");
    }
    members.confirm(stored.requireLink());
    return reader.detailsAfterWrite(writer.confirmChanged(stored, now));
  }
}
