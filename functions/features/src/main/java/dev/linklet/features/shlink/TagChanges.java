package dev.linklet.features.shlink;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.links.change.BulkChange;
import dev.linklet.features.links.change.BulkCommand;
import dev.linklet.features.links.change.BulkEditor;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Renames and deletes tags, as bulk changes to the links that have them. A change that is cut off
 * can be repeated.
 */
record TagChanges(BulkEditor bulk, LinkNotes notes) {
  /** Leaves the last step of a change room to end within the request. */
  private static final Duration TIME = Duration.ofSeconds(15);

  /** How a renaming ends. */
  enum Renamed {
    DONE,
    NO_SUCH_TAG,
    NAME_TAKEN
  }

  Renamed rename(Actor actor, String from, String to) {
    var change = BulkChange.ofTags(List.of(to), List.of(from));
    if (newestWith(actor, from).isEmpty()) {
      return Renamed.NO_SUCH_TAG;
    }
    boolean taken =
        !Tags.folded(from).equals(Tags.folded(to))
            && newestWith(actor, to)
                .filter(stored -> !change.operation().equals(stored.change().operation()))
                .isPresent();
    if (taken) {
      return Renamed.NAME_TAKEN;
    }
    apply(actor, List.of(from), change);
    return Renamed.DONE;
  }

  void delete(Actor actor, List<String> tags) {
    if (!tags.isEmpty()) {
      apply(actor, tags, BulkChange.ofTags(List.of(), tags));
    }
  }

  private Optional<StoredLink> newestWith(Actor actor, String tag) {
    Page<StoredLink> page = bulk.search().find(actor, LinkFilter.ofTag(tag), null, 1);
    while (page.items().isEmpty() && page.next() != null) {
      page = bulk.search().find(actor, LinkFilter.ofTag(tag), page.next(), 1);
    }
    return page.items().stream().findAny();
  }

  private void apply(Actor actor, List<String> tags, BulkChange change) {
    var slice = new TimeSlice(TIME);
    // A key that may change only its own links would leave a team's tag with two names.
    if (!actor.scope().includes(Scope.EDITOR)) {
      tags.forEach(
          tag -> requireNone(bulk.run(actor, command(tag, change, true, null)).failures(), 0));
    }
    var changed = new ArrayList<StoredLink>();
    var failures = new ArrayList<BulkEditor.Failure>();
    try {
      for (String tag : tags) {
        String cursor = null;
        do {
          if (slice.isOver()) {
            throw Refusal.of(
                Refusal.Reason.TOO_MUCH_WORK,
                "Changed "
                    + changed.size()
                    + " links, and more have the tag; repeat this to go on");
          }
          BulkEditor.Result step = bulk.run(actor, command(tag, change, false, cursor));
          changed.addAll(step.changes());
          failures.addAll(step.failures());
          cursor = step.next();
        } while (cursor != null);
      }
    } finally {
      notes.tellOf(changed);
    }
    requireNone(failures, changed.size());
  }

  private static BulkCommand command(
      String tag, BulkChange change, boolean dryRun, @Nullable String cursor) {
    return new BulkCommand(
        LinkFilter.ofTag(tag), BulkCommand.Action.CHANGE, change, dryRun, cursor);
  }

  private static void requireNone(List<BulkEditor.Failure> failures, int changed) {
    if (!failures.isEmpty()) {
      BulkEditor.Failure first = failures.get(0);
      throw Refusal.of(
          first.refusal().reason(),
          "Changed %s links; %s cannot be changed and keep the tag. /%s: %s"
              .formatted(
                  changed, failures.size(), first.address().code(), first.refusal().detail()));
    }
  }
}
