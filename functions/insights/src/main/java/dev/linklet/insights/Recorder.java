package dev.linklet.insights;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Arrivals;
import dev.linklet.contract.files.LinkNote;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.migrations.MigrationRunner;
import dev.linklet.insights.recording.Fold;
import dev.linklet.insights.recording.Intake;
import dev.linklet.insights.recording.Retention;
import dev.linklet.insights.totals.Totals;
import dev.linklet.insights.totals.TotalsCopier;
import dev.linklet.platform.deadline.Concurrently;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** All that changes the click files, in the order in which it must be done. */
final class Recorder {
  /** The schedule comes every minute, and there may be both totals and a migration to work on. */
  private static final Duration SLICE = Duration.ofSeconds(20);

  /** By then the write that a note announced has landed, or never will. */
  private static final Duration NOTE_AGE = Duration.ofMinutes(1);

  private static final Duration RETENTION_EVERY = Duration.ofHours(1);

  private final ClickFiles files;
  private final Intake intake;
  private final Fold fold;
  private final TotalsCopier totals;
  private final LinkNotes notes;
  private final Optional<Retention> retention;
  private final Migrations migrations;
  private final MigrationRunner runner;
  private final InstantSource clock;
  private Instant retentionDue = Instant.EPOCH;

  Recorder(Dependencies instance, ClickFiles files, Catalogue catalogue, Migrations migrations) {
    this.files = files;
    this.clock = instance.clock();
    this.migrations = migrations;
    this.intake = new Intake(files, catalogue);
    this.fold = new Fold(files, clock);
    this.totals = new TotalsCopier(files, instance.table(), clock);
    this.notes = new LinkNotes(instance);
    this.runner = new MigrationRunner(instance, files);
    this.retention =
        Optional.ofNullable(instance.settings().statsRetention())
            .map(kept -> new Retention(files, catalogue, () -> campaignIds(instance), kept, clock));
  }

  /** Those of every workspace. */
  private static Set<UUID> campaignIds(Dependencies instance) {
    return new KnownWorkspaces(instance)
        .all().stream()
            .flatMap(
                profile -> new CampaignStore(instance.table(), profile.workspace()).ids().stream())
            .collect(toSet());
  }

  /**
   * False if the rows must wait, because it is not yet known what earlier releases have counted.
   */
  boolean take(Arrivals arrivals) {
    if (!isOpen()) {
      migrate(SLICE);
      if (!isOpen()) {
        return false;
      }
    }
    synchronized (this) {
      fold.ifDue();
      intake.take(arrivals);
      totals.copy(SLICE);
    }
    return true;
  }

  /** What the schedule asks for. */
  void keepUp() {
    if (isOpen()) {
      synchronized (this) {
        storeNotes();
        if (migrations.hasEnded(Migration.TALLY_REMOVAL)
            && !clock.instant().isBefore(retentionDue)) {
          retention.ifPresent(Retention::mark);
          retentionDue = clock.instant().plus(RETENTION_EVERY);
        }
        fold.ifDue();
        totals.copy(SLICE);
      }
    }
    migrate(SLICE);
  }

  void migrate(Duration time) {
    runner.run(time);
  }

  /** The schedule copies the totals that this has no time for. */
  synchronized void rebuildTotals() {
    migrations.require(Migration.CLICK_FILES);
    files.change(Totals::rebuild);
    totals.startOver();
    totals.copy(SLICE);
  }

  private boolean isOpen() {
    return migrations.hasEndedNow(Migration.CLICK_FILES);
  }

  private void storeNotes() {
    List<LinkNote> due =
        notes.list().stream()
            .filter(note -> !clock.instant().isBefore(note.time().plus(NOTE_AGE)))
            .toList();
    if (!due.isEmpty()) {
      intake.take(new Arrivals(List.of(), List.of(), due));
      Concurrently.forEach(due, notes::remove);
    }
  }
}
