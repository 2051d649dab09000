package dev.linklet.features.links.create;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.CampaignMembers;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.log.Failures;
import dev.linklet.platform.log.Log;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes many links. Each succeeds or fails by itself. */
public record BatchCreator(LinkCreator creator, LinkReader reader, Settings settings, Log log) {
  private static final int MOST_LINKS = 100;

  /**
   * Checking can mean hashing passwords, so what was checked in this time is made before more is
   * checked.
   */
  private static final Duration CHECKING = Duration.ofSeconds(3);

  /**
   * The links to make, and how.
   *
   * @param links each is read when its turn comes, since that can mean hashing a password
   * @param keepExisting whether a custom code that already leads to the same target counts as found
   */
  public record Command(List<Supplier<CreateLink>> links, boolean dryRun, boolean keepExisting) {}

  /** What became of one link. A good one in a dry run has neither part. */
  public record Result(@Nullable Created created, @Nullable Refusal refusal) {}

  /**
   * Links are made side by side, except that those which compete for a code or an id go in order.
   */
  public List<Result> create(Actor actor, Command command) {
    AccessPolicy.require(actor, Permission.WRITE_LINKS);
    if (command.links().size() > MOST_LINKS) {
      throw Refusal.invalid(
          "links",
          "has " + command.links().size() + " entries; send at most " + MOST_LINKS + " at a time");
    }
    try (CampaignMembers.Joining campaigns = creator.members().joining()) {
      return create(
          actor,
          command,
          command.dryRun() ? UnaryOperator.identity() : pending -> pending.joining(campaigns));
    }
  }

  private List<Result> create(Actor actor, Command command, UnaryOperator<PendingLink> joining) {
    var wave = new Wave();
    for (Supplier<CreateLink> link : command.links()) {
      try {
        PendingLink pending =
            inTime(() -> joining.apply(creator.check(actor, link.get(), settings.defaultLife())));
        wave.add(pending.claims().toList(), () -> attempt(actor, pending, command));
      } catch (RuntimeException e) {
        Result refused = failed(e);
        wave.add(List.of(), () -> refused);
      }
    }
    return wave.finish();
  }

  /** One link, or the one that has its custom code and target already. */
  public Created createOrKeep(Actor actor, CreateLink link) {
    Result result = create(actor, new Command(List.of(() -> link), false, true)).get(0);
    return Optional.ofNullable(result.created())
        .orElseThrow(() -> requireNonNull(result.refusal()));
  }

  /** The jobs that can run at the same time, and the results of those before them. */
  private static final class Wave {
    private final List<Result> results = new ArrayList<>();
    private final List<Supplier<Result>> jobs = new ArrayList<>();
    private final Set<Object> claimed = new HashSet<>();
    private TimeSlice slice = new TimeSlice(CHECKING);

    void add(List<Object> claims, Supplier<Result> job) {
      if (slice.isOver() || claims.stream().anyMatch(claimed::contains)) {
        finish();
      }
      claimed.addAll(claims);
      jobs.add(job);
    }

    List<Result> finish() {
      results.addAll(Concurrently.map(jobs, Supplier::get));
      jobs.clear();
      claimed.clear();
      slice = new TimeSlice(CHECKING);
      return results;
    }
  }

  private Result attempt(Actor actor, PendingLink pending, Command command) {
    try {
      return inTime(() -> settle(actor, pending, command));
    } catch (RuntimeException e) {
      return failed(e);
    }
  }

  /** Work that is begun with too little time would be reported as a failure of the store. */
  private static <T> T inTime(Supplier<T> work) {
    if (Deadline.remaining().compareTo(Deadline.REQUEST) < 0) {
      throw Failures.tryAgain("The batch ran out of time; send this link again");
    }
    return Deadline.within(Deadline.REQUEST, work);
  }

  private Result failed(RuntimeException failure) {
    return new Result(null, Failures.explain(failure, log));
  }

  private Result settle(Actor actor, PendingLink pending, Command command) {
    Optional<Created> made = command.dryRun() ? Optional.empty() : creator.make(pending);
    if (made.isPresent()) {
      return new Result(made.get(), null);
    }
    Optional<StoredLink> holder = Optional.ofNullable(pending.custom()).flatMap(reader::find);
    if (holder.isEmpty() && command.dryRun() && creator.claims().mayBeFree(pending)) {
      return new Result(null, null);
    }
    StoredLink kept =
        holder
            .filter(
                stored ->
                    command.keepExisting() && AccessPolicy.maySee(actor, stored.requireLink()))
            .orElseThrow(() -> LinkCreator.noCode(pending));
    LinkOptions found = kept.requireLink().options();
    if (!found.target().equals(pending.options().target())) {
      throw Refusal.of(
          Refusal.Reason.CODE_TAKEN,
          "code",
          kept.address().code() + " is taken by a link to another target; choose another");
    }
    pending.demands().require(found, "code", creator.clock().instant());
    return new Result(
        command.dryRun() ? new Created(reader.details(kept), false) : creator.found(kept), null);
  }
}
