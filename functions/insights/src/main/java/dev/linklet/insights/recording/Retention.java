package dev.linklet.insights.recording;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.files.LinkRow;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.totals.Totals;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Marks the links that expired longer ago than statistics are kept. The next fold takes their rows
 * out.
 */
public record Retention(
    ClickFiles files,
    Catalogue catalogue,
    Supplier<Set<UUID>> campaignIds,
    Duration kept,
    InstantSource clock) {
  /** More wait for the next run. */
  private static final int MOST_LINKS = 100_000;

  /** A link that was marked while its campaign lasted comes up again once that is gone. */
  private static final String OUTLIVED =
      """
      FROM links
      WHERE expires_at <= $expired AND kept_until <= $now
        AND NOT (outlived AND (campaign_id IS NULL OR campaign_id IN (FROM campaigns)))
      """;

  private static final String MARK =
      """
      INSERT INTO new_links BY NAME
      SELECT link, workspace, revision + 1 AS revision, true AS secret, true AS erased, true AS outlived, expires_at, kept_until,
        CASE WHEN campaign_id IN (FROM campaigns) THEN campaign_id END AS campaign_id
      FROM (%s) SEMI JOIN checked USING (link)
      """
          .formatted(OUTLIVED);

  private record Id(UUID link) {}

  public void mark() {
    List<Id> lasting = campaignIds.get().stream().map(Id::new).toList();
    Object[] times = {"now", clock.instant(), "expired", clock.instant().minus(kept)};
    files.change(
        batch -> {
          Sql sql = batch.snapshot().use(Dataset.LINKS);
          sql.create("campaigns", Id.class, lasting);
          List<LinkRow> outlived = sql.list(LinkRow.class, OUTLIVED + "LIMIT " + MOST_LINKS, times);
          // A renewal whose log line was lost must not cost a link its clicks.
          catalogue.refresh(batch.snapshot(), outlived);
          sql.create(
              "checked", Id.class, outlived.stream().map(row -> new Id(row.link())).toList());
          sql.run(MARK, times);
          batch.snapshot().use(_day -> false, Dataset.CLICKS, Dataset.TARGETS);
          Totals.follow(batch);
        });
  }
}
