package dev.linklet.clicks;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.features.links.store.IndexEntry;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.RandomText;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;

/**
 * Takes every link through each {@link Migration}, a page at a time. The work on a link is harmless
 * to repeat.
 */
public final class MigrationRunner {
  private static final int PAGE = 400;

  /** Leaves the table to visitors: no more than a thousand links a second. */
  private static final Duration LEAST_FOR_A_PAGE = Duration.ofMillis(400);

  /** Outlasts any run, so it runs out only if its runner has died. */
  private static final Duration LEASE = Duration.ofMinutes(2);

  private final MigrationStore store;
  private final Table table;
  private final LinkStore links;
  private final InstantSource clock;
  private volatile boolean allEnded;

  public MigrationRunner(Table table, InstantSource clock) {
    this.store = new MigrationStore(table);
    this.table = table;
    // All that earlier releases stored is in the default workspace.
    this.links = new LinkStore(table, Workspace.DEFAULT);
    this.clock = clock;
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
        progress = step(progress, slice);
      }
    } finally {
      store.save(runner, progress, clock.instant());
    }
    return progress.underWay().isEmpty();
  }

  private MigrationStore.Progress step(MigrationStore.Progress from, TimeSlice time) {
    long start = System.nanoTime();
    Migration migration = from.underWay().orElseThrow();
    if (wasDoneEarlier(migration)) {
      return new MigrationStore.Progress(migration.number(), null);
    }
    Page<StoredLink> page = links.list(from.cursor(), PAGE);
    if (Concurrently.map(page.items(), stored -> work(migration, stored, time)).contains(false)) {
      return from;
    }
    if (page.next() == null) {
      return new MigrationStore.Progress(migration.number(), null);
    }
    LockSupport.parkNanos(start + LEAST_FOR_A_PAGE.toNanos() - System.nanoTime());
    return new MigrationStore.Progress(from.ended(), page.next());
  }

  private boolean wasDoneEarlier(Migration migration) {
    return (migration == Migration.TAGS && store.wasBackfilled("tags"))
        || (migration == Migration.CLICK_TOTALS && store.wasBackfilled("totals"));
  }

  /** False if the time ran out first, so that the link must come up again. */
  private boolean work(Migration migration, StoredLink stored, TimeSlice time) {
    Link link = stored.requireLink();
    switch (migration) {
      case TAGS -> enter(stored);
      case COMPOSED_TAGS -> {
        if (!link.options().tags().stream().allMatch(Tags::hasOneForm)) {
          enter(stored);
        }
      }
      case CODE_HOLDS -> CodeHolds.Hold.neededBy(stored).ifPresent(new CodeHolds(table)::add);
      case CLICK_TOTALS -> {
        return new ClickStore(table).compact(link.id(), time);
      }
    }
    return true;
  }

  private void enter(StoredLink stored) {
    new LinkIndex(table, links.workspace()).add(IndexEntry.of(stored), stored.revision());
  }
}
