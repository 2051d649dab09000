package dev.linklet.insights.files;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.files.Dataset;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.engine.Sql;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The files of one manifest, as views for SQL. For the set {@code clicks}, there are:
 *
 * <ul>
 *   <li>{@code new_clicks}, a table of rows that are in no file yet;
 *   <li>{@code recent_clicks}, those and the rows that have not been folded;
 *   <li>{@code clicks}, all rows. Of {@code links} and {@code totals}, it has the one that holds
 *       for each link.
 * </ul>
 *
 * <p>Finding the row that holds takes time for every recent link, so work on a few links has:
 *
 * <ul>
 *   <li>{@code links_in('t')}, the rows of {@code links} for the links in the table {@code t};
 *   <li>{@code links_revisions}, all rows, also those that no longer hold.
 * </ul>
 */
public final class Snapshot implements AutoCloseable {
  /**
   * Which of a link's rows holds. A recent row is only ever added over a folded one that it
   * outranks.
   */
  private static final Map<Dataset, String> RANK =
      Map.of(
          Dataset.LINKS, "revision DESC, used DESC, secret DESC, expires_at DESC NULLS FIRST",
          Dataset.TOTALS, "batch DESC");

  private static final String PLAIN_VIEW =
      "CREATE OR REPLACE TEMP VIEW %1$s AS FROM recent_%1$s UNION ALL BY NAME %2$s";

  private static final String RANKED_VIEWS =
      """
      CREATE TEMP VIEW %1$s AS
      (FROM recent_%1$s QUALIFY row_number() OVER (PARTITION BY link ORDER BY %3$s) = 1)
      UNION ALL BY NAME (FROM (%2$s) ANTI JOIN recent_%1$s USING (link));
      CREATE TEMP VIEW %1$s_revisions AS FROM recent_%1$s UNION ALL BY NAME %2$s;
      CREATE TEMP MACRO %1$s_in(t) AS TABLE
      FROM %1$s_revisions SEMI JOIN query_table(t) USING (link)
      QUALIFY row_number() OVER (PARTITION BY link ORDER BY %3$s) = 1
      """;

  private final Manifest manifest;
  private final Engine engine;
  private final FileCache cache;
  private final Set<Dataset> opened = EnumSet.noneOf(Dataset.class);
  private final Set<Dataset> ranked = EnumSet.noneOf(Dataset.class);
  private @Nullable Sql sql;

  Snapshot(Manifest manifest, Engine engine, FileCache cache) {
    this.manifest = manifest;
    this.engine = engine;
    this.cache = cache;
  }

  public Manifest manifest() {
    return manifest;
  }

  public Sql sql() {
    if (sql == null) {
      sql = engine.connect();
    }
    return sql;
  }

  /** Makes the sets' views, over all days. */
  public Sql use(Dataset... datasets) {
    return use(_day -> true, datasets);
  }

  /** Fetches only these UTC days' files. The views may have recent rows of other days too. */
  public Sql use(Predicate<LocalDate> days, Dataset... datasets) {
    for (Dataset dataset : datasets) {
      open(dataset);
      // A ranked set has no days, so its views never change.
      if (!RANK.containsKey(dataset) || ranked.add(dataset)) {
        String folded =
            from(dataset, file -> !file.recent() && (file.day() == null || days.test(file.day())));
        String views = RANK.containsKey(dataset) ? RANKED_VIEWS : PLAIN_VIEW;
        sql().run(views.formatted(dataset, folded, RANK.get(dataset)));
      }
    }
    return sql();
  }

  /** False if the set has no rows, which takes no query to tell. */
  public boolean mayHave(Dataset dataset) {
    return opened.contains(dataset) || manifest.files(dataset).findAny().isPresent();
  }

  /** Makes the set's view with no rows, and fetches nothing. */
  public void useEmpty(Dataset dataset) {
    sql().create(dataset.toString(), dataset.row());
  }

  /** Adds to the set's new rows, which only a {@link Batch} stores. */
  public void add(Dataset dataset, Collection<? extends Record> rows) {
    if (!rows.isEmpty()) {
      open(dataset);
      sql().insert("new_" + dataset, rows);
    }
  }

  private void open(Dataset dataset) {
    if (opened.add(dataset)) {
      sql().create("new_" + dataset, dataset.row());
      sql()
          .run(
              "CREATE TEMP VIEW recent_%1$s AS FROM new_%1$s UNION ALL BY NAME %2$s"
                  .formatted(dataset, from(dataset, FileName::recent)));
    }
  }

  /** A query of all rows of the chosen files. */
  String from(Dataset dataset, Predicate<FileName> chosen) {
    List<Path> files = cache.get(manifest.files(dataset).filter(chosen).toList());
    return files.isEmpty()
        ? "FROM new_" + dataset + " WHERE false"
        : "FROM read_parquet(["
            + files.stream().map(Sql::quoted).collect(joining(", "))
            + "], hive_partitioning = false)";
  }

  /** The sets that may have new rows. */
  Set<Dataset> opened() {
    return opened;
  }

  @Override
  public void close() {
    if (sql != null) {
      sql.close();
    }
  }
}
