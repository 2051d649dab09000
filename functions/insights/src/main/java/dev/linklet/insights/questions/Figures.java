package dev.linklet.insights.questions;

import dev.linklet.contract.files.LinkNote;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.Migrations;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.insights.migrations.ReleasedItems;
import dev.linklet.insights.migrations.ReleasedRows;
import java.util.List;
import java.util.function.Function;

/**
 * Where a question's rows come from: the files or, until those have them, the table as an earlier
 * release left it.
 */
public record Figures(
    ClickFiles files,
    Catalogue catalogue,
    LinkNotes notes,
    Migrations migrations,
    ReleasedItems released) {
  /** {@code before} reads what the question needs while the migration is under way. */
  public <T> T answer(
      Function<ReleasedItems, ReleasedRows> before, Function<Snapshot, T> question) {
    if (!migrations.hasEnded(Migration.CLICK_FILES)) {
      ReleasedRows rows = before.apply(released);
      // The next migration removes the items, so they were whole only if this one has still not
      // ended.
      if (!migrations.hasEndedNow(Migration.CLICK_FILES)) {
        return files.readNoFiles(
            snapshot -> {
              rows.addTo(snapshot);
              return question.apply(snapshot);
            });
      }
    }
    return files.read(question);
  }

  /**
   * Like {@link #answerAboutLinks}, for a question that must wait until the migration has ended.
   */
  <T> T answerFromFiles(Function<Snapshot, T> question) {
    migrations.require(Migration.CLICK_FILES);
    return files.read(withLinks(question));
  }

  /**
   * For a question that names links. It gets the view {@code links}, in which the latest erasures,
   * secrets and moves hold.
   */
  public <T> T answerAboutLinks(
      Function<ReleasedItems, ReleasedRows> before, Function<Snapshot, T> question) {
    return answer(before, withLinks(question));
  }

  private <T> Function<Snapshot, T> withLinks(Function<Snapshot, T> question) {
    // First, since a note is removed once the files have it.
    List<LinkNote> noted = notes.list();
    return snapshot -> {
      catalogue.secure(snapshot, noted);
      return question.apply(snapshot);
    };
  }
}
