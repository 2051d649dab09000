package dev.linklet.insights.recording;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.Dataset;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Batch;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.insights.files.Manifest;
import dev.linklet.insights.files.Snapshot;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Moves the recent rows into their days' files. On the way it clears what erased links have left,
 * and drops the links that have outlived their statistics.
 */
public final class Fold {
  private static final Duration EVERY = Duration.ofHours(1);

  /** Every question reads all recent files, so a busy hour is folded sooner. */
  private static final int MOST_RECENT_FILES = 12;

  /** A campaign's figures last until it is deleted, so its links' counts stay until then. */
  private static final String CLEARED =
      """
      CREATE TEMP TABLE cleared AS
      SELECT link, outlived, outlived AND campaign_id IS NULL AS dropped, link IN (SELECT link FROM recent_links) AS lately
      FROM links WHERE erased
      """;

  private static final String DAYS_OF_THE_LATELY_CLEARED =
      """
      SELECT DISTINCT unnest(generate_series(first_day, last_day, INTERVAL 1 DAY)) FROM (
        SELECT DISTINCT first_row::DATE AS first_day, last_row::DATE AS last_day
        FROM totals JOIN cleared USING (link) WHERE lately)
      """;

  private static final String DAYS_TO_WRITE =
      """
      SELECT time::DATE::TIMESTAMP AS day FROM recent_%1$s
      UNION SELECT time::DATE::TIMESTAMP FROM %1$s JOIN cleared USING (link) WHERE lately
      """;

  private static final Map<Dataset, String> KEPT =
      Map.of(
          Dataset.CLICKS,
          """
          SELECT clicks.* REPLACE (
            CASE WHEN outlived IS NOT true THEN visitor END AS visitor,
            CASE WHEN cleared.link IS NULL THEN target_host END AS target_host,
            CASE WHEN cleared.link IS NULL THEN utm_source END AS utm_source,
            CASE WHEN cleared.link IS NULL THEN utm_medium END AS utm_medium,
            CASE WHEN cleared.link IS NULL THEN utm_campaign END AS utm_campaign,
            CASE WHEN cleared.link IS NULL THEN utm_term END AS utm_term,
            CASE WHEN cleared.link IS NULL THEN utm_content END AS utm_content)
          FROM clicks LEFT JOIN cleared USING (link) WHERE dropped IS NOT true
          """,
          Dataset.TARGETS,
          """
          SELECT targets.* REPLACE (
            CASE WHEN cleared.link IS NULL THEN host END AS host,
            CASE WHEN cleared.link IS NULL THEN sealed_url END AS sealed_url)
          FROM targets LEFT JOIN cleared USING (link) WHERE outlived IS NOT true
          """);

  /** A link that has left the table can no longer be erased, so what a search had of it goes. */
  private static final String KEPT_LINKS =
      """
      SELECT links.* REPLACE (
          if(kept_until <= epoch_ms(%1$s), NULL, external_id) AS external_id,
          if(kept_until <= epoch_ms(%1$s), NULL, hosts) AS hosts,
          if(kept_until <= epoch_ms(%1$s), NULL, words) AS words)
      FROM links ANTI JOIN (FROM cleared WHERE dropped) USING (link)
      """;

  private final ClickFiles files;
  private final InstantSource clock;
  private long sweptAfter = -1;

  public Fold(ClickFiles files, InstantSource clock) {
    this.files = files;
    this.clock = clock;
  }

  /**
   * Every writer does this before its own batch, or a stream of batches could keep a fold from ever
   * being committed.
   */
  public void ifDue() {
    Manifest manifest = files.manifest();
    if (isDue(manifest)) {
      files.change(
          batch -> {
            if (isDue(batch.snapshot().manifest())) {
              fold(batch);
            }
          });
      manifest = files.manifest();
    }
    // Whoever made that fold may have died before deleting what it replaced.
    if (sweptAfter != manifest.foldedAt()) {
      files.sweep();
      sweptAfter = manifest.foldedAt();
    }
  }

  private boolean isDue(Manifest manifest) {
    long recent = mostRecentFiles(manifest);
    return recent > MOST_RECENT_FILES
        || (recent > 0 && clock.millis() >= manifest.foldedAt() + EVERY.toMillis());
  }

  private static long mostRecentFiles(Manifest manifest) {
    return Stream.of(Dataset.values()).mapToLong(manifest::recentFiles).max().orElseThrow();
  }

  public static void fold(Batch batch) {
    Snapshot snapshot = batch.snapshot();
    if (mostRecentFiles(snapshot.manifest()) == 0) {
      return;
    }
    Sql sql = snapshot.use(Dataset.LINKS, Dataset.TOTALS);
    sql.run(CLEARED);
    Set<LocalDate> suspect = days(sql, DAYS_OF_THE_LATELY_CLEARED);
    boolean anyDropped = sql.one(Boolean.class, "SELECT count(*) > 0 FROM cleared WHERE dropped");

    for (Dataset dataset : Dataset.values()) {
      Set<LocalDate> days = Set.of();
      if (dataset.isByDay()
          && (anyDropped
              || KEPT.containsKey(dataset)
              || snapshot.manifest().recentFiles(dataset) > 0)) {
        days = days(snapshot.use(suspect::contains, dataset), DAYS_TO_WRITE.formatted(dataset));
      }
      if (dataset.isByDay()
          ? !days.isEmpty()
          : anyDropped || snapshot.manifest().recentFiles(dataset) > 0) {
        snapshot.use(days::contains, dataset);
        batch.fold(
            dataset,
            days,
            dataset == Dataset.LINKS
                ? KEPT_LINKS.formatted(batch.time().toEpochMilli())
                : KEPT.getOrDefault(
                    dataset,
                    "FROM " + dataset + " ANTI JOIN (FROM cleared WHERE dropped) USING (link)"));
      }
    }
  }

  private static Set<LocalDate> days(Sql sql, String query) {
    return sql.list(Instant.class, query).stream()
        .map(day -> LocalDate.ofInstant(day, ZoneOffset.UTC))
        .collect(toSet());
  }
}
