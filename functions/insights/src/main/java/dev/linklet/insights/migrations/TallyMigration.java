package dev.linklet.insights.migrations;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.TallyRow;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Batch;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.recording.Fold;
import dev.linklet.insights.totals.Totals;
import dev.linklet.insights.totals.TotalsCopier;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Seal;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Moves what releases 1.0 and 2.0 counted from the table to the files. No click is taken in until
 * the copy is whole.
 */
final class TallyMigration {
  private static final int PAGE = 2000;

  /** Checking costs a read of all the files' tallies, so it is done for many pages at once. */
  private static final int PAGES_CHECKED_AT_ONCE = 5;

  // What the manifest says after the last page, and once the totals have been derived. Before, it
  // has a cursor.
  private static final String COPIED = "copied";
  private static final String TOTALLED = "totalled";

  private static final String MISSING =
      """
      SELECT count(*) FROM expected ANTI JOIN tallies
        ON tallies.target = expected.target AND tallies.time = expected.time AND tallies.breakdown = expected.breakdown
        AND tallies.name IS NOT DISTINCT FROM expected.name AND tallies.clicks = expected.clicks
      """;

  private final Table table;
  private final ClickFiles files;
  private final ReleasedItems items;
  private final Seal seal;
  private final InstantSource clock;
  private final Remembered<Map<UUID, UUID>> campaignsByPart;

  TallyMigration(Dependencies instance, ClickFiles files) {
    this.table = instance.table();
    this.files = files;
    this.clock = instance.clock();
    this.items = new ReleasedItems(instance);
    this.seal = instance.settings().fileSeal();
    this.campaignsByPart =
        new Remembered<>(items::campaignsByPart, Duration.ofMinutes(10), instance.clock());
  }

  /** Takes one step, and tells whether it was the last. */
  boolean copy() {
    if (TOTALLED.equals(files.manifest().migration())) {
      files.change(Fold::fold);
      return new TotalsCopier(files, table, clock).copy(Duration.ofSeconds(10));
    }
    files.change(this::advance);
    return false;
  }

  private void advance(Batch batch) {
    String progress = batch.snapshot().manifest().migration();
    if (COPIED.equals(progress)) {
      Totals.rebuild(batch);
      batch.noteMigration(TOTALLED);
    } else if (!TOTALLED.equals(progress)) {
      // A cursor can hold a secret link's code.
      Page<Item> page =
          table.everything(progress == null ? null : seal.open(progress).orElseThrow(), PAGE);
      items.read(page.items(), campaignsByPart.get()).addTo(batch.snapshot());
      batch.noteMigration(page.next() == null ? COPIED : seal.close(page.next()));
    }
  }

  /**
   * Removes some items, once the files are seen to have every one of their counts. Gives the cursor
   * to go on from; null at the end.
   */
  @Nullable String remove(@Nullable String cursor) {
    var released = new ArrayList<Item>();
    String next = cursor;
    int pages = 0;
    do {
      Page<Item> page = table.everything(next, PAGE);
      page.items().stream().filter(ReleasedItems::isOne).forEach(released::add);
      next = page.next();
    } while (next != null && ++pages < PAGES_CHECKED_AT_ONCE);

    requireInFiles(items.tallies(released, campaignsByPart.get()));
    table.deleteAll(released.stream().map(ItemKind.ANY::keyOf).toList());
    return next;
  }

  private void requireInFiles(List<TallyRow> tallies) {
    if (tallies.isEmpty()) {
      return;
    }
    Set<LocalDate> days =
        tallies.stream()
            .map(tally -> LocalDate.ofInstant(tally.time(), ZoneOffset.UTC))
            .collect(toSet());
    long missing =
        files.read(
            snapshot -> {
              Sql sql = snapshot.use(days::contains, Dataset.TALLIES);
              sql.create("expected", TallyRow.class, tallies);
              return sql.one(Long.class, MISSING);
            });
    if (missing > 0) {
      throw new IllegalStateException(
          "The click files lack "
              + missing
              + " counts that the table has, so the table keeps its tallies");
    }
  }
}
