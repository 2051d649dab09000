package dev.linklet.insights.totals;

import dev.linklet.contract.files.TotalRow;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * Copies the totals that have changed from the files to the table: one write for each link and
 * campaign. The table records how far this has come, so one that was put back from a backup catches
 * up too.
 */
public record TotalsCopier(ClickFiles files, Table table, InstantSource clock) {
  private static final ItemKind PROGRESS = new ItemKind("copied-totals", "copied-totals", 1);
  private static final int PAGE = 5000;

  /** Sorts after every id. */
  private static final String ALL_LINKS = "~";

  private static final String LINKS =
      """
      FROM totals
      WHERE clicks > 0 AND batch >= $batch AND (batch > $batch OR link > $link)
      ORDER BY batch, link LIMIT $page
      """;

  /**
   * The totals up to this batch and link have been copied, and the campaigns' up to {@code
   * campaignsBatch}, as they were in this {@code hour}.
   */
  private record Progress(long batch, String link, long campaignsBatch, Instant hour) {}

  /** Does what fits in the time. Tells whether the table has caught up. */
  public boolean copy(Duration time) {
    var slice = new TimeSlice(time);
    Progress progress =
        table
            .get(PROGRESS.key(""))
            .map(
                item ->
                    new Progress(
                        item.number("batch"),
                        item.text("link"),
                        item.number("campaignsBatch"),
                        item.time("hour")))
            .orElse(new Progress(0, ALL_LINKS, 0, Instant.EPOCH));
    do {
      Progress from = progress;
      progress = files.read(snapshot -> copyPage(snapshot, from));
      if (!progress.equals(from)) {
        table.put(
            Item.at(PROGRESS.key(""))
                .with("batch", progress.batch())
                .with("link", progress.link())
                .with("campaignsBatch", progress.campaignsBatch())
                .with("hour", progress.hour()));
      }
    } while (!progress.link().equals(ALL_LINKS) && !slice.isOver());
    return progress.link().equals(ALL_LINKS);
  }

  /** Makes the next copy begin with the first link and campaign. */
  public void startOver() {
    table.delete(PROGRESS.key(""));
  }

  private Progress copyPage(Snapshot snapshot, Progress from) {
    long batch = snapshot.manifest().batch();
    if (snapshot.manifest().files().isEmpty()) {
      return new Progress(batch, ALL_LINKS, batch, from.hour());
    }
    Instant now = clock.instant();
    Instant hour = now.truncatedTo(ChronoUnit.HOURS);
    var done = new Progress(batch, ALL_LINKS, batch, hour);
    if (from.equals(done)) {
      return done;
    }
    var store = new TotalStore(table);
    Concurrently.forEach(
        CampaignSums.after(
            snapshot, from.campaignsBatch(), hour.equals(from.hour()) ? null : from.hour(), now),
        row -> store.putCampaign(row.campaignId(), row.total(), batch));
    List<TotalRow> page =
        snapshot
            .sql()
            .list(TotalRow.class, LINKS, "batch", from.batch(), "link", from.link(), "page", PAGE);
    Concurrently.forEach(page, store::putLink);
    return page.size() < PAGE
        ? done
        : new Progress(
            page.get(PAGE - 1).batch(), page.get(PAGE - 1).link().toString(), batch, hour);
  }
}
