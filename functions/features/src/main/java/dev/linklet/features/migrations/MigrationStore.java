package dev.linklet.features.migrations;

import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far the migrations have come, and who is running them. */
public record MigrationStore(Table table) {
  private static final ItemKind PROGRESS = new ItemKind("migrations", "migrations", 1);

  /** How release 2.0 recorded its walks through the links. */
  private static final ItemKind BACKFILL = new ItemKind("backfill#", "backfill", 1);

  /**
   * The state of the whole list.
   *
   * @param ended the number of the last migration that has ended
   * @param cursor where the next one goes on; null for the start
   */
  public record Progress(int ended, @Nullable String cursor) {
    public Optional<Migration> underWay() {
      return Stream.of(Migration.values())
          .filter(migration -> migration.number() > ended)
          .findFirst();
    }
  }

  public Progress read() {
    return table.get(PROGRESS.key("")).map(MigrationStore::progress).orElse(new Progress(0, null));
  }

  /** Empty while another runner's lease lasts. */
  public Optional<Progress> lease(String runner, Instant now, Instant until) {
    Condition free =
        new Condition.Any(
            List.of(
                Condition.absentOrAtMost("leasedUntil", now), Condition.equal("runner", runner)));
    return table
        .update(
            PROGRESS.key(""),
            new Update().when(free).set("runner", runner).set("leasedUntil", until))
        .map(MigrationStore::progress);
  }

  /** Also moves the lease's end. False if the lease has gone to another runner. */
  public boolean save(String runner, Progress progress, Instant leasedUntil) {
    Update change =
        new Update()
            .when(Condition.equal("runner", runner))
            .set("ended", progress.ended())
            .set("cursor", progress.cursor())
            .set("leasedUntil", leasedUntil);
    return table.update(PROGRESS.key(""), change).isPresent();
  }

  /** Whether release 2.0 took its backfill of this name through all links. */
  public boolean wasBackfilled(String name) {
    return table.get(BACKFILL.key(name)).filter(item -> item.number("passes") > 0).isPresent();
  }

  private static Progress progress(Item item) {
    return new Progress((int) item.numberOr("ended", 0), item.textOrNull("cursor"));
  }
}
