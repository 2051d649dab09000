package dev.linklet.features.links.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.bulk.BulkResults;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.features.links.store.Saved;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes, deletes or erases the links that match a filter, each under the rules of a single
 * change.
 */
public record BulkEditor(
    LinkSearch search,
    LinkEditor editor,
    LinkEraser eraser,
    BulkEffects effects,
    InstantSource clock,
    Log log) {
  /** Short enough that a client can show progress. */
  private static final Duration TIME = Duration.ofSeconds(5);

  private static final int PAGE = 200;

  // These keep an answer small.
  private static final int ENOUGH_FAILURES = 1000;
  private static final int ENOUGH_CHANGES = 5000;

  /** A link that matched and stays as it was, or a code that names no link. */
  public record Failure(LinkAddress address, Refusal refusal) {}

  /**
   * What one call did. {@code next} is null at the end, and {@code staleUntil} as in {@link Saved}.
   */
  public record Result(
      int matched,
      int changed,
      List<StoredLink> changes,
      List<Failure> failures,
      @Nullable String next,
      @Nullable Instant staleUntil) {
    /** Whether links now are as the command asks, by this call or an earlier one. */
    boolean tookEffect() {
      return changed > 0 || (matched > 0 && failures.isEmpty());
    }
  }

  public Result run(Actor actor, BulkCommand command) {
    AccessPolicy.require(
        actor,
        command.action() == BulkCommand.Action.ERASE
            ? Permission.ADMINISTER_LINKS
            : Permission.WRITE_LINKS);
    if (command.change() != null) {
      AccessPolicy.requirePatch(actor, command.change().patch(), false);
    }
    Move move =
        Optional.ofNullable(command.change())
            .flatMap(
                change ->
                    Move.askedBy(
                        actor,
                        change.patch(),
                        command.filter().wholeCampaign(),
                        editor.directory().workspaces()))
            .orElse(null);
    effects.before(command, move);
    Result result = runSlice(actor, command, move);
    if (!command.dryRun()) {
      effects.after(actor, command, move, result);
    }
    return result;
  }

  /** What would become of one link's target, in a dry run that would change any. */
  public Optional<BulkResults.TargetChange> example(BulkCommand command, Result result) {
    BulkChange change = command.change();
    return change == null || !command.dryRun()
        ? Optional.empty()
        : result.changes().stream()
            .flatMap(
                stored ->
                    change
                        .newTargetOf(stored, clock.instant())
                        .map(
                            after ->
                                new BulkResults.TargetChange(
                                    stored.requireLink().options().target().text(), after))
                        .stream())
            .findFirst();
  }

  private Result runSlice(Actor actor, BulkCommand command, @Nullable Move move) {
    var slice = new TimeSlice(TIME);
    var changed = new ConcurrentLinkedQueue<Saved>();
    var failures =
        new ArrayList<>(command.cursor() == null ? outOfReach(actor, command) : List.of());
    int matched =
        (int)
            failures.stream()
                .filter(failure -> failure.refusal().reason() == Refusal.Reason.FORBIDDEN)
                .count();
    BulkPosition start = BulkPosition.of(command);
    BulkPosition position = start;
    do {
      try {
        LinkFilter filter = search.resolved(position.filter(command));
        // An erase has many items to reach.
        int size = command.action() == BulkCommand.Action.ERASE ? Concurrently.WIDTH : PAGE;
        Page<StoredLink> page =
            position.among() == BulkPosition.Among.EARLIER
                ? search.findEarlier(actor, filter, position.cursor(), size)
                : search.find(actor, filter, position.cursor(), size);
        Concurrently.map(
                page.items(), stored -> attempt(actor, command, move, filter, stored, changed))
            .forEach(failure -> failure.ifPresent(failures::add));
        matched += page.items().size();
        position = position.after(page.next(), command);
      } catch (StoreUnavailable e) {
        // The position stays before this page, so that the next call does it again.
        if (start.equals(position)) {
          throw e;
        }
        log.fault(Metric.STORE_ERROR, e);
        break;
      }
    } while (position != null
        && !slice.isOver()
        && failures.size() < ENOUGH_FAILURES
        && changed.size() < ENOUGH_CHANGES);
    Instant staleUntil =
        changed.stream()
            .map(Saved::staleUntil)
            .filter(Objects::nonNull)
            .max(Comparator.naturalOrder())
            .orElse(null);
    return new Result(
        matched,
        command.dryRun() ? 0 : changed.size(),
        changed.stream().map(Saved::stored).toList(),
        failures,
        position == null ? null : position.text(),
        staleUntil);
  }

  /**
   * The named codes that no search will find. A deleted link is what a delete wants, so repeating
   * one is no failure.
   */
  private List<Failure> outOfReach(Actor actor, BulkCommand command) {
    Set<LinkAddress> named = requireNonNullElse(command.filter().addresses(), Set.of());
    Map<LinkAddress, StoredLink> found =
        search.sources().links().readAll(named).stream()
            .collect(toMap(StoredLink::address, stored -> stored));
    boolean deletedWillDo =
        command.reachesDeleted() || command.action() == BulkCommand.Action.DELETE;
    var failures = new ArrayList<Failure>();
    for (LinkAddress address : named) {
      StoredLink stored = found.getOrDefault(address, StoredLink.empty(address));
      try {
        Optional<Link> link =
            deletedWillDo
                ? stored.contentAt(clock.instant(), editor.writer().retention())
                : stored.linkAt(clock.instant());
        AccessPolicy.requireSee(actor, link.orElseThrow(Link::notFound));
      } catch (Refusal refusal) {
        failures.add(new Failure(address, refusal));
      }
    }
    return failures;
  }

  private Optional<Failure> attempt(
      Actor actor,
      BulkCommand command,
      @Nullable Move move,
      LinkFilter filter,
      StoredLink stored,
      Collection<Saved> changed) {
    UUID id = stored.requireLink().id();
    // The page may be out of date, so the filter is judged again on the revision that is replaced.
    Predicate<StoredLink> wanted =
        found -> found.isAbout(id) && filter.admits(found, clock.instant());
    try {
      Optional<Saved> saved =
          switch (command.action()) {
            case CHANGE ->
                Deadline.within(
                    Deadline.REQUEST, () -> change(actor, command, move, stored, wanted));
            case DELETE ->
                Deadline.within(Deadline.REQUEST, () -> delete(actor, command, stored, wanted));
            case ERASE ->
                command.dryRun()
                    ? asItIs(stored)
                    : erase(actor, stored, wanted)
                        .map(erased -> new Saved(stored, erased.staleUntil()));
          };
      saved.ifPresent(changed::add);
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(new Failure(stored.address(), refusal));
    }
  }

  /** For a change whose link there is no later state of to show, as in a dry run. */
  private static Optional<Saved> asItIs(StoredLink stored) {
    return Optional.of(new Saved(stored, null));
  }

  /** Empty if the link stays as it was. */
  private Optional<Saved> change(
      Actor actor,
      BulkCommand command,
      @Nullable Move move,
      StoredLink stored,
      Predicate<StoredLink> wanted) {
    BulkChange change = requireNonNull(command.change());
    if (stored.isDeleted()) {
      UnaryOperator<Link> reassigned =
          link ->
              (move == null ? link : move.applyTo(link))
                  .ownedBy(
                      change
                          .patch()
                          .merge(LinkPatch.OWNER, Optional.ofNullable(link.owner()))
                          .orElse(null));
      boolean changes =
          command.dryRun()
              ? !reassigned.apply(stored.requireLink()).equals(stored.requireLink())
              : editor.reassignDeleted(stored, reassigned, wanted);
      return changes ? asItIs(stored) : Optional.empty();
    }
    Instant now = clock.instant();
    var edit =
        new LinkEditor.Command(
            actor,
            found -> wanted.test(found) ? change.patchFor(found, now) : LinkPatch.EMPTY,
            LinkVersion.ANY,
            now,
            change.operation(),
            move);
    boolean differs = !editor.edited(edit, stored).equals(stored.link());
    if (command.dryRun()) {
      return differs ? asItIs(stored) : Optional.empty();
    }
    // No write would test the page's copy of a link that seems to need no change.
    StoredLink start = differs ? stored : editor.writer().read(stored.address());
    return Optional.of(editor.edit(edit, start))
        .filter(
            saved ->
                saved.stored().revision() > start.revision()
                    && change.operation().equals(saved.stored().change().operation()));
  }

  private Optional<Saved> delete(
      Actor actor, BulkCommand command, StoredLink stored, Predicate<StoredLink> wanted) {
    AccessPolicy.requireChange(actor, stored.requireLink());
    return command.dryRun()
        ? asItIs(stored)
        : editor.delete(actor, stored, LinkVersion.ANY, wanted);
  }

  private Optional<Saved> erase(Actor actor, StoredLink stored, Predicate<StoredLink> wanted) {
    UUID id = stored.requireLink().id();
    StoredLink present = editor.writer().read(stored.address());
    return present.isAbout(id) && !wanted.test(present)
        ? Optional.empty()
        : eraser.erase(
            actor,
            stored.address(),
            id,
            version -> version.revision() == present.revision(),
            _id -> {});
  }
}
