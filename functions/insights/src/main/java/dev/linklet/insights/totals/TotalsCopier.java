package dev.linklet.insights.totals;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.TotalRow;
import dev.linklet.features.clicks.CampaignTotal;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.UUID;

/**
 * Copies the totals that have changed from the files to the table: one write for each link and
 * campaign. The table records how far this has come, so one that was put back from a backup catches
 * up too.
 */
public record TotalsCopier(ClickFiles files, Table table) {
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

  /** What releases 1.0 and 2.0 counted of a campaign includes links that nothing else tells of. */
  private static final String CAMPAIGNS =
      """
      WITH since AS (
        SELECT campaign_id, max(batch) AS batch, count(*) AS known_links,
          count(*) FILTER (released_clicks IS NULL) AS links,
          count(*) FILTER (clicks > 0 AND coalesce(released_clicks, 0) = 0) AS links_clicked,
          sum(clicks - coalesce(released_clicks, 0)) AS clicks
        FROM totals
        WHERE campaign_id IN (SELECT campaign_id FROM totals WHERE batch > $batch)
        GROUP BY campaign_id)
      SELECT campaign_id,
        greatest(coalesce(since.links, 0) + coalesce(before.links, 0), known_links) AS links,
        coalesce(since.links_clicked, 0) + coalesce(before.links_clicked, 0) AS links_clicked,
        coalesce(since.clicks, 0) + coalesce(before.clicks, 0) AS clicks
      FROM since FULL JOIN (FROM released WHERE campaign_id IS NOT NULL) before USING (campaign_id)
      WHERE since.batch IS NOT NULL OR $batch = 0
      """;

  /**
   * The totals up to this batch and link have been copied, and the campaigns' up to {@code
   * campaignsBatch}.
   */
  private record Progress(long batch, String link, long campaignsBatch) {}

  private record CampaignRow(UUID campaignId, long links, long linksClicked, long clicks) {}

  /** Does what fits in the time. Tells whether the table has caught up. */
  public boolean copy(Duration time) {
    var slice = new TimeSlice(time);
    Progress progress =
        table
            .get(PROGRESS.key(""))
            .map(
                item ->
                    new Progress(
                        item.number("batch"), item.text("link"), item.number("campaignsBatch")))
            .orElse(new Progress(0, ALL_LINKS, 0));
    do {
      Progress from = progress;
      progress = files.read(snapshot -> copyPage(snapshot, from));
      if (!progress.equals(from)) {
        table.put(
            Item.at(PROGRESS.key(""))
                .with("batch", progress.batch())
                .with("link", progress.link())
                .with("campaignsBatch", progress.campaignsBatch()));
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
    var done = new Progress(batch, ALL_LINKS, batch);
    if (from.equals(done) || snapshot.manifest().files().isEmpty()) {
      return done;
    }
    Sql sql = snapshot.use(Dataset.TOTALS, Dataset.RELEASED);
    var store = new TotalStore(table);
    Concurrently.forEach(
        sql.list(CampaignRow.class, CAMPAIGNS, "batch", from.campaignsBatch()),
        row ->
            store.putCampaign(
                row.campaignId(),
                new CampaignTotal(row.links(), row.linksClicked(), row.clicks()),
                batch));
    List<TotalRow> page =
        sql.list(TotalRow.class, LINKS, "batch", from.batch(), "link", from.link(), "page", PAGE);
    Concurrently.forEach(page, store::putLink);
    return page.size() < PAGE
        ? done
        : new Progress(page.get(PAGE - 1).batch(), page.get(PAGE - 1).link().toString(), batch);
  }
}
