package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.event.Failures;
import dev.linklet.event.Log;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.link.CreateLink;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes many links. Each succeeds or fails by itself. */
public record BatchCreator(LinkCreator creator, LinkReader reader, Settings settings, Log log) {
  private static final int MOST_LINKS = 100;

  /**
   * The links to make, and how.
   *
   * @param links each is read when its turn comes, since that can mean hashing a password
   * @param keepExisting whether a custom code that already leads to the same target counts as found
   */
  public record Command(List<Supplier<CreateLink>> links, boolean dryRun, boolean keepExisting) {}

  /** What became of one link. A good one in a dry run has neither part. */
  public record Result(@Nullable Created created, @Nullable Refusal refusal) {}

  public List<Result> create(Caller caller, Command command) {
    AccessPolicy.require(caller, Permission.WRITE_LINKS);
    if (command.links().size() > MOST_LINKS) {
      throw Refusal.invalid(
          "links",
          "has " + command.links().size() + " entries; send at most " + MOST_LINKS + " at a time");
    }
    return command.links().stream().map(link -> attempt(caller, link, command)).toList();
  }

  private Result attempt(Caller caller, Supplier<CreateLink> link, Command command) {
    try {
      // A link that is begun with too little time would be reported as a failure of the store.
      if (Deadline.remaining().compareTo(Deadline.REQUEST) < 0) {
        throw Failures.tryAgain("The batch ran out of time; send this link again");
      }
      return Deadline.within(
          Deadline.REQUEST,
          () -> settle(caller, creator.check(caller, link.get(), settings.defaultTtl()), command));
    } catch (RuntimeException e) {
      return new Result(null, Failures.explain(e, log));
    }
  }

  private Result settle(Caller caller, PendingLink pending, Command command) {
    Optional<Created> made = command.dryRun() ? Optional.empty() : creator.make(pending);
    if (made.isPresent()) {
      return new Result(made.get(), null);
    }
    Optional<StoredLink> holder = Optional.ofNullable(pending.custom()).flatMap(reader::find);
    if (command.dryRun() && holder.isEmpty()) {
      return new Result(null, null);
    }
    return holder
        .filter(
            stored ->
                command.keepExisting()
                    && AccessPolicy.maySee(caller, stored.requireLink())
                    && stored.requireLink().options().target().equals(pending.options().target()))
        .map(
            stored ->
                new Result(
                    command.dryRun()
                        ? new Created(reader.details(stored), false)
                        : creator.found(stored),
                    null))
        .orElseGet(() -> new Result(null, LinkCreator.noCode(pending)));
  }
}
