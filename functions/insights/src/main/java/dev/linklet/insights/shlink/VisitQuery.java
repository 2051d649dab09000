package dev.linklet.insights.shlink;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.files.Dataset;
import dev.linklet.features.shlink.Paging;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.files.Snapshot;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The query of one of Shlink's lists of visits. */
record VisitQuery(
    @JsonUnwrapped Paging paging,
    @JsonUnwrapped DateRange dates,
    boolean excludeBots,
    @Nullable String domain) {
  private static final int MOST_ON_A_PAGE = 10_000;

  /** A click that release 1.0 or 2.0 counted has only its quarter of an hour. */
  private static final String VISITS =
      """
      FROM (
        SELECT time, link, writer, number, bot, referrer, country FROM clicks
        UNION ALL BY NAME
        SELECT time, link, breakdown = 'bots' AS bot, unnest(range(clicks)) AS number FROM tallies WHERE name IS NULL)
      WHERE %s
      """;

  private static final String PAGE =
      "SELECT time, bot, referrer, country %s ORDER BY time DESC, link, writer, number, bot LIMIT"
          + " %s OFFSET %s";

  VisitQuery notBefore(Instant time) {
    return new VisitQuery(paging, dates.notBefore(time), excludeBots, domain);
  }

  /**
   * Newest first. {@code links} has the conditions that choose the links, and takes the query's
   * own.
   */
  Paging.Data<Visit> answer(Snapshot snapshot, Where links) {
    dates.narrow(links, "time");
    String visits = VISITS.formatted(links.and(excludeBots ? "NOT bot" : "true"));
    Paging pages = paging.orAll();
    int size = pages.size(MOST_ON_A_PAGE);
    Sql sql = snapshot.use(dates::touches, Dataset.CLICKS, Dataset.TALLIES);
    long total = sql.one(Long.class, "SELECT count(*) " + visits, links.parameters());
    List<Visit.Row> rows =
        sql.list(
            Visit.Row.class, PAGE.formatted(visits, size, pages.skipped(size)), links.parameters());
    return pages.of(rows.stream().map(Visit::of).toList(), size, total);
  }

  Paging.Data<Visit> none() {
    return paging.orAll().of(List.of(), paging.orAll().size(MOST_ON_A_PAGE), 0);
  }
}
