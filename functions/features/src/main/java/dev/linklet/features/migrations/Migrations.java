package dev.linklet.features.migrations;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.Remembered;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.util.Optional;

/** Tells requests which migration is under way. They never do its work. */
public final class Migrations {
  private final Remembered<Optional<Migration>> underWay;
  private volatile boolean allEnded;

  public Migrations(Dependencies instance) {
    var store = new MigrationStore(instance.table());
    this.underWay =
        new Remembered<>(() -> store.read().underWay(), Duration.ofSeconds(1), instance.clock());
  }

  private Optional<Migration> underWay() {
    if (allEnded) {
      return Optional.empty();
    }
    Optional<Migration> found = underWay.recent();
    allEnded = found.isEmpty();
    return found;
  }

  public boolean hasEnded(Migration migration) {
    return underWay().filter(present -> present.number() <= migration.number()).isEmpty();
  }

  /** Like {@link #hasEnded}, which may be a second behind, but asks the table. */
  public boolean hasEndedNow(Migration migration) {
    underWay.forget();
    return hasEnded(migration);
  }

  /** For an answer that would be incomplete until this migration has ended. */
  public void require(Migration needed) {
    if (!hasEnded(needed)) {
      throw Refusal.forNow(
          Refusal.Reason.MIGRATING,
          Duration.ofMinutes(1),
          "This answer would be incomplete until the migration "
              + Values.spelling(needed)
              + " has ended; try again later");
    }
  }
}
