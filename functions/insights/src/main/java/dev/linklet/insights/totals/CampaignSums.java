package dev.linklet.insights.totals;

import dev.linklet.contract.files.Dataset;
import dev.linklet.features.clicks.CampaignTotal;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds up campaigns' totals from their links'. */
final class CampaignSums {
  private static final String WITH_NEW_TOTALS =
      """
      CREATE TEMP TABLE changed AS
      SELECT campaign_id FROM totals_revisions WHERE batch > $batch AND campaign_id IS NOT NULL
      UNION SELECT campaign_id FROM released WHERE $batch = 0 AND campaign_id IS NOT NULL
      """;

  /** Nothing is logged when a link leaves the table at the end of its retention. */
  private static final String WITH_LINKS_GONE =
      """
      INSERT INTO changed SELECT DISTINCT campaign_id FROM links
      WHERE campaign_id IS NOT NULL
        AND (kept_until BETWEEN $since AND $now OR deleted_at BETWEEN $since AND $now)
      """;

  /** What releases 1.0 and 2.0 counted of a campaign includes links that nothing else tells of. */
  private static final String SUMS =
      """
      WITH counted AS (
        SELECT campaign_id, count(*) AS known_links,
          count(*) FILTER (released_clicks IS NULL) AS links,
          count(*) FILTER (clicks > 0 AND coalesce(released_clicks, 0) = 0) AS links_clicked,
          sum(clicks - coalesce(released_clicks, 0)) AS clicks
        FROM totals SEMI JOIN changed USING (campaign_id) GROUP BY campaign_id),
      members AS (
        SELECT campaign_id, imported_clicks, coalesce(clicks, 0) AS clicks,
          %s AND (kept_until IS NULL OR kept_until > $now) AS live
        FROM links LEFT JOIN (SELECT link, clicks FROM totals) USING (link) SEMI JOIN changed USING (campaign_id)),
      catalogued AS (
        SELECT campaign_id, count(*) FILTER (live) AS live_links,
          count(*) FILTER (live AND clicks + imported_clicks > 0) AS live_links_clicked,
          count(*) FILTER (imported_clicks > 0 AND clicks = 0) AS links_clicked,
          sum(imported_clicks) AS clicks
        FROM members GROUP BY campaign_id)
      SELECT campaign_id,
        greatest(sum(links), sum(known_links), sum(live_links), 0) AS links,
        coalesce(sum(links_clicked), 0) AS links_clicked,
        coalesce(sum(clicks), 0) AS clicks,
        coalesce(sum(live_links), 0) AS live_links,
        coalesce(sum(live_links_clicked), 0) AS live_links_clicked
      FROM (
        FROM counted UNION ALL BY NAME FROM catalogued UNION ALL BY NAME
        SELECT campaign_id, links, links_clicked, clicks FROM released SEMI JOIN changed USING (campaign_id))
      GROUP BY campaign_id
      """
          .formatted(Totals.LISTED);

  record Row(UUID campaignId, CampaignTotal total) {}

  private CampaignSums() {}

  /**
   * The campaigns that have changed after a batch.
   *
   * @param since from when on to look for links that have left the table; null for not at all
   */
  static List<Row> after(Snapshot snapshot, long batch, @Nullable Instant since, Instant now) {
    Sql sql = snapshot.use(Dataset.TOTALS, Dataset.RELEASED);
    sql.run(WITH_NEW_TOTALS, "batch", batch);
    if (since != null) {
      snapshot.use(Dataset.LINKS).run(WITH_LINKS_GONE, "since", since, "now", now);
    }
    return sql.one(Long.class, "SELECT count(*) FROM changed") == 0
        ? List.of()
        : snapshot.use(Dataset.LINKS).list(Row.class, SUMS, "now", now);
  }
}
