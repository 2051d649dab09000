package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.fault.TimeSlice;
import dev.linklet.link.BulkChange;
import dev.linklet.link.BulkCommand;
import dev.linklet.link.Link;
import dev.linklet.link.LinkVersion;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Changes or deletes the links that match a filter, each under the rules of a single change. */
public record BulkEditor(LinkSearch search, LinkEditor editor, InstantSource clock, Log log) {
  /** Short enough that a client can show progress. */
  private static final Duration TIME = Duration.ofSeconds(5);

  private static final int PAGE = 200;

  /** Keeps an answer small. */
  private static final int ENOUGH_FAILURES = 1000;

  /** A link that matched and stays as it was. */
  public record Failure(LinkAddress address, Refusal refusal) {}

  /** What one call did. {@code next} is null at the end. */
  public record Result(int matched, int changed, List<Failure> failures, @Nullable String next) {}

  public Result run(Caller caller, BulkCommand command) {
    AccessPolicy.require(caller, Permission.WRITE_LINKS);
    if (command.change() != null) {
      AccessPolicy.requirePatch(caller, command.change().patch(), false);
    }
    var slice = new TimeSlice(TIME);
    var changed = new AtomicInteger();
    var failures = new ArrayList<Failure>();
    int matched = 0;
    String cursor = command.cursor();
    do {
      try {
        Page<StoredLink> page = search.find(caller, command.filter(), cursor, PAGE);
        Concurrently.map(page.items(), stored -> attempt(caller, command, stored, changed))
            .forEach(failure -> failure.ifPresent(failures::add));
        matched += page.items().size();
        cursor = page.next();
      } catch (StoreUnavailable e) {
        // The cursor stays before this page, so that the next call does it again.
        if (cursor == null || cursor.equals(command.cursor())) {
          throw e;
        }
        log.fault(Metric.STORE_ERROR, e);
        break;
      }
    } while (cursor != null && !slice.isOver() && failures.size() < ENOUGH_FAILURES);
    return new Result(matched, changed.get(), failures, cursor);
  }

  private Optional<Failure> attempt(
      Caller caller, BulkCommand command, StoredLink stored, AtomicInteger changed) {
    try {
      if (Deadline.within(Deadline.REQUEST, () -> apply(caller, command, stored))) {
        changed.incrementAndGet();
      }
      return Optional.empty();
    } catch (Refusal refusal) {
      return Optional.of(new Failure(stored.address(), refusal));
    }
  }

  /** Tells whether the link was changed. */
  private boolean apply(Caller caller, BulkCommand command, StoredLink stored) {
    Link link = stored.requireLink();
    Predicate<LinkVersion> sameLink = version -> version.linkId().equals(link.id());
    BulkChange change = command.change();
    if (change == null) {
      AccessPolicy.requireChange(caller, link);
      return !command.dryRun() && editor.delete(caller, stored, sameLink);
    }
    Instant now = clock.instant();
    var edit =
        new LinkEditor.Command(
            caller, found -> change.patchFor(found, now), sameLink, now, change.operation());
    boolean differs = !editor.edited(edit, stored).equals(link);
    if (!command.dryRun()) {
      editor.edit(edit, stored);
    }
    return differs && !command.dryRun();
  }
}
