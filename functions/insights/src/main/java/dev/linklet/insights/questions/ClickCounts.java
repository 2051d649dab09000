package dev.linklet.insights.questions;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.contract.insights.Interval;
import dev.linklet.core.code.Domains;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Counts a selection's clicks: in all, by period and by dimension. Every figure but the daily
 * report's comes from here.
 */
public final class ClickCounts {
  private static final String COLUMNS = "time, bot, visitor, clicks";
  private static final String CLICKS = "SELECT *, 1 AS clicks FROM clicks";

  private static final String SUMS =
      """
      coalesce(sum(clicks) FILTER (NOT bot), 0) AS clicks,
      count(DISTINCT CASE WHEN NOT bot THEN visitor END) AS visitors,
      coalesce(sum(clicks) FILTER (bot), 0) AS bot_clicks
      """;

  /**
   * Every zone's days and hours begin on a quarter of an hour, and looking a quarter up is far
   * quicker than applying a zone.
   */
  private static final String BY_PERIOD =
      """
      WITH quarters AS (SELECT period, unnest(range(first_quarter, next_quarter)) AS quarter FROM periods)
      SELECT period, %s
      FROM (%s) JOIN quarters ON quarter = epoch_us(time) // 900000000
      GROUP BY ROLLUP (period)
      """;

  private static final String TOP =
      """
      SELECT %s AS name, sum(clicks) AS clicks, count(DISTINCT visitor) AS visitors
      FROM (SELECT %s AS value, clicks, visitor FROM (%s) WHERE NOT bot)
      GROUP BY %s HAVING sum(clicks) > 0
      ORDER BY clicks DESC, name NULLS LAST LIMIT %s
      """;

  private static final long QUARTER_SECONDS = 900;

  /** The clicks of the period that begins at {@code start}. */
  public record Point(ZonedDateTime start, long clicks, long visitors) {}

  /** A visitor may come in several periods, so the totals are not always the points' sums. */
  public record Series(InsightsResponse.ClickTotals totals, List<Point> points) {}

  /** The clicks that share a value, or have none. */
  public record Group(@Nullable String name, long clicks, long visitors) {}

  private record Quarters(long period, long firstQuarter, long nextQuarter) {}

  private record Sums(@Nullable Long period, long clicks, long visitors, long botClicks) {}

  private final Sql sql;
  private final Days days;
  private final SelectionSql chosen;
  private final Tallies tallies;
  private final List<Dimension> groups;

  /**
   * A few links' clicks are found once and kept. All clicks are read anew for each count, which
   * takes less memory.
   */
  private final boolean kept;

  /**
   * {@code groups} are all that {@link #top} will be asked for. Making another ends the use of this
   * one.
   */
  public ClickCounts(
      Snapshot snapshot, Selection selection, List<Dimension> groups, Domains domains) {
    this.days = selection.days();
    this.groups = groups;
    this.sql = snapshot.use(days.utcDays()::contains, Dataset.CLICKS);
    this.chosen = new SelectionSql(sql, selection, domains);
    this.tallies = new Tallies(snapshot, selection, domains);
    this.kept =
        !groups.isEmpty()
            && selection.filtered().stream()
                .anyMatch(dimension -> dimension.source() == Dimension.Source.LINK);
    if (kept) {
      sql.run(
          "CREATE OR REPLACE TEMP TABLE chosen AS " + chosen.select(COLUMNS, groups, CLICKS),
          chosen.parameters());
    }
  }

  InsightsResponse.ClickTotals totals() {
    return sql.one(
        InsightsResponse.ClickTotals.class,
        "SELECT " + SUMS + " FROM (" + rows(List.of()) + ")",
        chosen.parameters());
  }

  /** Every period of the range, those without clicks too. */
  public Series series(Interval interval) {
    List<ZonedDateTime> starts = days.periods(interval);
    List<Long> quarters =
        Stream.concat(starts.stream().map(ZonedDateTime::toInstant), Stream.of(days.end()))
            .map(time -> Math.floorDiv(time.getEpochSecond(), QUARTER_SECONDS))
            .toList();
    sql.create(
        "periods",
        Quarters.class,
        IntStream.range(0, starts.size())
            .mapToObj(n -> new Quarters(n, quarters.get(n), quarters.get(n + 1)))
            .toList());
    var byPeriod = new HashMap<@Nullable Long, Sums>();
    sql.list(Sums.class, BY_PERIOD.formatted(SUMS, rows(List.of())), chosen.parameters())
        .forEach(sums -> byPeriod.put(sums.period(), sums));
    var none = new Sums(null, 0, 0, 0);
    Sums all = byPeriod.getOrDefault(null, none);
    return new Series(
        new InsightsResponse.ClickTotals(all.clicks(), all.visitors(), all.botClicks()),
        IntStream.range(0, starts.size())
            .mapToObj(
                n -> {
                  Sums sums = byPeriod.getOrDefault((long) n, none);
                  return new Point(starts.get(n), sums.clicks(), sums.visitors());
                })
            .toList());
  }

  /** Most clicked first. A click counts under each of its link's tags. */
  public List<Group> top(Dimension dimension, int limit) {
    boolean tags = dimension == Dimension.TAG;
    String query =
        TOP.formatted(
            tags ? "min(value)" : "value",
            tags ? "unnest(if(len(tag) > 0, tag, [NULL]))" : dimension.column(),
            rows(List.of(dimension)),
            SelectionSql.comparable(dimension, "value"),
            limit);
    return sql.list(Group.class, query, chosen.parameters());
  }

  /** Whether any count leaves out clicks that an earlier release counted. */
  boolean isPartial() {
    return !tallies.canAnswer(groups) && tallies.haveClicks();
  }

  private String rows(List<Dimension> group) {
    return (kept ? "FROM chosen" : chosen.select(COLUMNS, group, CLICKS))
        + tallies.rows(chosen, group).map(rows -> " UNION ALL BY NAME " + rows).orElse("");
  }
}
