package dev.linklet.shorten.links;

import static java.util.Objects.requireNonNull;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.event.Failures;
import dev.linklet.event.Log;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.TimeSlice;
import dev.linklet.link.CreateLink;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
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
  public List<Result> create(Caller caller, Command command) {
    AccessPolicy.require(caller, Permission.WRITE_LINKS);
    if (command.links().size() > MOST_LINKS) {
      throw Refusal.invalid(
          "links",
          "has " + command.links().size() + " entries; send at most " + MOST_LINKS + " at a time");
    }
    try (CampaignMembers.Joining campaigns = creator.members().joining()) {
      return create(caller, command, command.dryRun() ? UnaryOperator.identity() : campaigns::join);
    }
  }

  private List<Result> create(Caller caller, Command command, UnaryOperator<PendingLink> joining) {
    var wave = new Wave();
    for (Supplier<CreateLink> link : command.links()) {
      try {
        PendingLink pending =
            inTime(() -> joining.apply(creator.check(caller, link.get(), settings.defaultTtl())));
        wave.add(pending.claims().toList(), () -> attempt(caller, pending, command));
      } catch (RuntimeException e) {
        Result refused = failed(e);
        wave.add(List.of(), () -> refused);
      }
    }
    return wave.finish();
  }

  /** One link, or the one that has its custom code and target already. */
  public Created createOrKeep(Caller caller, CreateLink link) {
    Result result = create(caller, new Command(List.of(() -> link), false, true)).get(0);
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

  private Result attempt(Caller caller, PendingLink pending, Command command) {
    try {
      return inTime(() -> settle(caller, pending, command));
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

  private Result settle(Caller caller, PendingLink pending, Command command) {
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
                    command.keepExisting() && AccessPolicy.maySee(caller, stored.requireLink()))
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
