package dev.linklet.insights.migrations;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.features.links.store.IndexEntry;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs each {@link Migration} in turn, a step at a time. A step is harmless to repeat. */
public final class MigrationRunner {
  private static final int PAGE = 400;

  /** Leaves the table to visitors: no more than a thousand links a second. */
  private static final Duration LEAST_FOR_A_PAGE = Duration.ofMillis(400);

  /** Outlasts nearly any step, so it runs out only if its runner has died. */
  private static final Duration LEASE = Duration.ofMinutes(2);

  private final MigrationStore store;
  private final Table table;
  private final LinkStore links;
  private final TallyMigration tallies;
  private final InstantSource clock;
  private volatile boolean allEnded;

  public MigrationRunner(Dependencies instance, ClickFiles files) {
    this.table = instance.table();
    this.store = new MigrationStore(table);
    // All that earlier releases stored is in the default workspace.
    this.links = new LinkStore(table, Workspace.DEFAULT);
    this.tallies = new TallyMigration(instance, files);
    this.clock = instance.clock();
  }

  /**
   * Does what fits in the time, unless another runner is at it. Tells whether all migrations have
   * ended.
   */
  public boolean run(Duration time) {
    allEnded = allEnded || store.read().underWay().isEmpty();
    if (allEnded) {
      return true;
    }
    String runner = RandomText.base62(10);
    var slice = new TimeSlice(time);
    MigrationStore.Progress progress =
        store.lease(runner, clock.instant(), clock.instant().plus(LEASE)).orElse(null);
    if (progress == null) {
      return false;
    }
    try {
      while (progress.underWay().isPresent()
          && !slice.isOver()
          && store.save(runner, progress, clock.instant().plus(LEASE))) {
        progress = step(progress);
      }
    } finally {
      store.save(runner, progress, clock.instant());
    }
    return progress.underWay().isEmpty();
  }

  private MigrationStore.Progress step(MigrationStore.Progress from) {
    long start = System.nanoTime();
    Migration migration = from.underWay().orElseThrow();
    String cursor = from.cursor();
    String next =
        switch (migration) {
          case TAGS -> store.wasBackfilled("tags") ? null : eachLink(cursor, this::enterTags);
          case COMPOSED_TAGS -> eachLink(cursor, this::enterComposedTags);
          case CODE_HOLDS ->
              eachLink(
                  cursor,
                  stored -> CodeHolds.Hold.neededBy(stored).ifPresent(new CodeHolds(table)::add));
          case CLICK_FILES -> tallies.copy() ? null : "in the manifest";
          case TALLY_REMOVAL -> tallies.remove(cursor);
        };
    if (next == null) {
      return new MigrationStore.Progress(migration.number(), null);
    }
    // Copying only reads the table, and a commit of each page is pause enough.
    if (migration != Migration.CLICK_FILES) {
      LockSupport.parkNanos(start + LEAST_FOR_A_PAGE.toNanos() - System.nanoTime());
    }
    return new MigrationStore.Progress(from.ended(), next);
  }

  /** Gives the cursor of the next page; null at the end. */
  private @Nullable String eachLink(@Nullable String cursor, Consumer<StoredLink> work) {
    Page<StoredLink> page = links.list(cursor, PAGE);
    Concurrently.forEach(page.items(), work);
    return page.next();
  }

  private void enterComposedTags(StoredLink stored) {
    if (!stored.requireLink().options().tags().stream().allMatch(Tags::hasOneForm)) {
      enterTags(stored);
    }
  }

  private void enterTags(StoredLink stored) {
    new LinkIndex(table, links.workspace()).add(IndexEntry.of(stored), stored.revision());
  }
}
