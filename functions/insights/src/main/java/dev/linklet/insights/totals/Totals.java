package dev.linklet.insights.totals;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.TotalRow;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Batch;

/** Derives each link's {@link TotalRow} from the other files. */
public final class Totals {
  /** Holds for a row of the catalogue whose link is neither deleted nor erased. */
  static final String LISTED = "type IS NOT NULL AND deleted_at IS NULL";

  /** What each click and target adds to its link's total. */
  private static final String PARTS =
      """
      SELECT link, (NOT bot)::BIGINT AS clicks, bot::BIGINT AS bot_clicks, time AS first_row, time AS last_row,
        CASE WHEN NOT bot THEN time END AS first_click, first_click AS last_click
      FROM %1$sclicks
      UNION ALL BY NAME
      SELECT link, time AS first_row, time AS last_row FROM %1$stargets
      """;

  /** The links that a batch has rows of, and whether it {@code added} to their totals. */
  private static final String TOUCHED =
      """
      CREATE TEMP TABLE touched AS
      SELECT link, bool_or(added) AS added FROM (
        SELECT link, true AS added FROM new_clicks UNION ALL SELECT link, true FROM new_targets
        UNION ALL SELECT link, false FROM new_links)
      GROUP BY link
      """;

  /** The stored totals that a batch adds to, and those that must follow their link's row. */
  private static final String STORED =
      """
      SELECT DISTINCT stored.* FROM totals_in('touched') stored
      JOIN touched USING (link) LEFT JOIN new_links USING (link)
      WHERE added OR (new_links.kept_until, new_links.campaign_id, new_links.campaign_id IS NOT NULL AND %s)
        IS DISTINCT FROM (stored.kept_until, stored.campaign_id, stored.listed)
      """
          .formatted(LISTED);

  /**
   * A released total can be above its tallies, which ended sooner, or below them, if its counting
   * was cut off.
   */
  private static final String RELEASED =
      """
      SELECT link,
        greatest(total.clicks, tallied.clicks, 0) AS released_clicks, released_clicks AS clicks, bot_clicks,
        coalesce(total.first_click, tallied.first_click) AS first_click,
        coalesce(total.last_click, tallied.last_click) AS last_click,
        first_row, last_row
      FROM (
        SELECT link, max(clicks) AS clicks, min(first_click) AS first_click, max(last_click) AS last_click
        FROM released WHERE link IS NOT NULL GROUP BY link) total
      FULL JOIN (
        SELECT link, sum(clicks) FILTER (breakdown = 'people') AS clicks, sum(clicks) FILTER (breakdown = 'bots') AS bot_clicks,
          min(coalesce(first_click, time)) FILTER (breakdown = 'people') AS first_click,
          max(coalesce(last_click, time)) FILTER (breakdown = 'people') AS last_click,
          min(time) AS first_row, max(time) AS last_row
        FROM tallies WHERE link IS NOT NULL AND name IS NULL GROUP BY link) tallied USING (link)
      """;

  private static final String ADD_UP =
      """
      INSERT INTO new_totals BY NAME
      SELECT sums.*, $batch AS batch, links.campaign_id, links.kept_until,
        links.campaign_id IS NOT NULL AND %s AS listed
      FROM (
        SELECT link, coalesce(sum(clicks), 0) AS clicks, coalesce(sum(bot_clicks), 0) AS bot_clicks,
          max(released_clicks) AS released_clicks,
          min(first_click) AS first_click, max(last_click) AS last_click,
          min(first_row) AS first_row, max(last_row) AS last_row
        FROM (%s UNION ALL BY NAME %s)
        GROUP BY link) sums
      LEFT JOIN %s links USING (link)
      """;

  private Totals() {}

  /**
   * Adds the batch's new rows to their links' totals. The caller has made the views of clicks and
   * targets.
   */
  public static void follow(Batch batch) {
    Sql sql = batch.snapshot().use(Dataset.LINKS, Dataset.TOTALS);
    sql.run(TOUCHED);
    sql.run(
        ADD_UP.formatted(LISTED, PARTS.formatted("new_"), STORED, "links_in('touched')"),
        "batch",
        batch.number());
  }

  /** Counts every link's total afresh. */
  public static void rebuild(Batch batch) {
    if (!batch.snapshot().manifest().files().isEmpty()) {
      batch
          .snapshot()
          .use(Dataset.values())
          .run(
              ADD_UP.formatted(LISTED, PARTS.formatted(""), RELEASED, "links"),
              "batch",
              batch.number());
    }
  }
}
