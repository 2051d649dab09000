package dev.linklet.bench;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.insights.Dimension;
import dev.linklet.insights.engine.Sql;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What somebody who knows the files would type into DuckDB for an answer of {@code /insights}, in
 * UTC, or of {@code /search}.
 */
final class BareQueries implements AutoCloseable {
  private static final String SUMS =
      "count(*) FILTER (NOT bot), count(DISTINCT CASE WHEN NOT bot THEN visitor END)";
  private static final String TOP =
      "SELECT %s AS name, count(*) AS clicks, count(DISTINCT visitor) FROM %s WHERE NOT bot AND %s"
          + " GROUP BY 1 ORDER BY clicks DESC, name LIMIT 50";

  private static final int PAGE = 50;

  private final Connection engine = DriverManager.getConnection("jdbc:duckdb:");
  private final Path files;
  private final String links;

  BareQueries(Path files) throws SQLException {
    this.files = files;
    this.links = Sql.quoted(files.resolve("links/all/*.parquet"));
  }

  /** The total first, and then each day that has clicks. */
  Stream<String> series(LocalDate from, LocalDate to, String filter) {
    return rows(
        "SELECT %s FROM %s WHERE %s GROUP BY ROLLUP (time::DATE) ORDER BY time::DATE NULLS FIRST"
            .formatted(SUMS, clicks(from, to), filter));
  }

  Stream<String> totals(LocalDate from, LocalDate to, String filter) {
    return rows("SELECT %s FROM %s WHERE %s".formatted(SUMS, clicks(from, to), filter));
  }

  Stream<String> top(Dimension dimension, LocalDate from, LocalDate to, String filter) {
    String clicks = clicks(from, to);
    return rows(
        switch (dimension) {
          case LINK ->
              "SELECT top.*, code, title FROM (%s) top JOIN %s ON link = name ORDER BY clicks DESC, name"
                  .formatted(TOP.formatted("link", clicks, filter), links);
          case CAMPAIGN ->
              TOP.formatted("campaign", clicks + " JOIN " + links + " USING (link)", filter);
          case UTM_SOURCE ->
              TOP.formatted(
                  "if(secret, NULL, utm_source)",
                  clicks + " LEFT JOIN (FROM " + links + " WHERE secret) USING (link)",
                  filter);
          default -> TOP.formatted(dimension.column(), clicks, filter);
        });
  }

  /**
   * The total, and then the ids of the first page. It also fetches where those links are, as any
   * search must.
   */
  List<String> search(String word, boolean byClicks) {
    String matches =
        "WHERE deleted_at IS NULL AND (kept_until IS NULL OR kept_until > now()::TIMESTAMP)"
            + (word.isEmpty() ? "" : " AND contains(words, '" + word + "')");
    String page =
        "SELECT link, domain, code, sealed_address FROM %s l %s %s ORDER BY %s created_at DESC, link DESC LIMIT %s"
            .formatted(
                links,
                byClicks
                    ? "LEFT JOIN (SELECT link, clicks FROM "
                        + Sql.quoted(files.resolve("totals/all/*.parquet"))
                        + ") USING (link)"
                    : "",
                matches,
                byClicks ? "coalesce(clicks, 0) + imported_clicks DESC," : "",
                PAGE);
    List<String> ids = rows(page).map(row -> row.split(" ", 2)[0]).toList();
    return Stream.concat(
            ids.size() < PAGE
                ? Stream.of("" + ids.size())
                : rows("SELECT count(*) FROM " + links + " " + matches),
            ids.stream())
        .toList();
  }

  private String clicks(LocalDate from, LocalDate to) {
    return from.datesUntil(to.plusDays(1))
        .map(day -> files.resolve("clicks/day=" + day))
        .filter(Files::exists)
        .map(folder -> Sql.quoted(folder.resolve("*.parquet")))
        .collect(joining(", ", "read_parquet([", "], hive_partitioning = false)"));
  }

  /** Each with spaces between the values that it has. */
  private Stream<String> rows(String query) {
    try (Statement statement = engine.createStatement();
        ResultSet rows =
            statement.executeQuery("SELECT concat_ws(' ', *COLUMNS(*)) FROM (" + query + ")")) {
      var found = new ArrayList<String>();
      while (rows.next()) {
        found.add(rows.getString(1));
      }
      return found.stream();
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() throws SQLException {
    engine.close();
  }
}
