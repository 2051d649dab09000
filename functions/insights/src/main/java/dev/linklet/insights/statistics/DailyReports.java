package dev.linklet.insights.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.target.Target;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.insights.questions.Days;
import dev.linklet.insights.questions.Figures;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One day's report, as its caller may see it. A link is judged as it is now, or as it last was. */
public record DailyReports(Figures figures, ReportLinks links, InstantSource clock) {
  // These keep a report within the 6 MB that Lambda can return.
  private static final int MOST_DOMAINS = 2000;
  private static final int MOST_LINKS = 10_000;
  private static final int MOST_URL_CHARACTERS = 1_000_000;

  /** A row for each link and target that the day saw. What the caller may not see is null. */
  private static final String ACTIVITY =
      """
      CREATE TEMP TABLE activity AS
      WITH events AS (
        SELECT link, target, time, 1 AS clicks, false AS made FROM clicks WHERE NOT bot
        UNION ALL SELECT link, target, time, clicks, false FROM tallies WHERE breakdown = 'people'
        UNION ALL SELECT link, target, time, 0, true FROM targets WHERE made),
      counts AS (
        SELECT link, target, sum(clicks) AS clicks, bool_or(made) AS made
        FROM events WHERE time >= $start AND time < $end GROUP BY link, target),
      names AS (
        SELECT link, target, max(host) AS host, max(sealed_address) AS sealed_address, max(sealed_url) AS sealed_url
        FROM targets GROUP BY link, target),
      judged AS (
        SELECT link, erased, $sees_all OR NOT secret OR owner IS NOT DISTINCT FROM $key AS visible
        FROM links WHERE workspace = $workspace AND NOT outlived)
      SELECT link,
        CASE WHEN visible AND NOT erased THEN sealed_url END AS shown_url,
        CASE WHEN visible AND NOT erased THEN host END AS shown_host,
        max(CASE WHEN visible THEN sealed_address END) AS sealed_address,
        bool_and(visible) AS visible, bool_or(erased) AS erased,
        sum(clicks)::BIGINT AS clicks, bool_or(made) AS made
      FROM counts JOIN judged USING (link) LEFT JOIN names USING (link, target)
      GROUP BY link, shown_url, shown_host
      """;

  private static final String SUMS =
      """
      SELECT count(DISTINCT link) FILTER (made) AS created, coalesce(sum(clicks), 0) AS clicks, count(DISTINCT link) AS links
      FROM activity
      """;

  /**
   * Ids sort as Java's do, which takes their first bit for a sign, so that a report from log files
   * has the same order.
   */
  private static final String LINKS =
      """
      WITH listed AS (
        SELECT link, sum(clicks) AS total, max(clicks) AS most FROM activity
        GROUP BY link ORDER BY total DESC, link < '8', link LIMIT $most)
      SELECT link, total AS clicks, bool_and(visible) AS visible, bool_or(erased) AS erased,
        max(sealed_address) AS sealed_address, list(shown_url) FILTER (activity.clicks = most) AS sealed_urls
      FROM listed JOIN activity USING (link)
      GROUP BY link, total ORDER BY total DESC, link < '8', link
      """;

  /** The target that a link was made with counts only if it got a click, or no other did. */
  private static final String DOMAINS =
      """
      SELECT coalesce(shown_host, $hidden) AS domain, count(DISTINCT link) AS links, sum(clicks) AS clicks
      FROM (FROM activity QUALIFY clicks > 0 OR max(clicks) OVER (PARTITION BY link) = 0)
      GROUP BY domain
      """;

  private record Sums(long created, long clicks, long links) {}

  /** Null stands for today, and for UTC. */
  public DailyReport of(Actor actor, @Nullable LocalDate date, @Nullable ZoneId zone) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    ZoneId chosen = requireNonNullElse(zone, ZoneOffset.UTC);
    LocalDate named = requireNonNullElse(date, LocalDate.ofInstant(clock.instant(), chosen));
    var day = new Days(named, named, chosen);
    return figures.answerAboutLinks(
        released -> released.ofDays(day.utcDays()), snapshot -> report(snapshot, actor, day));
  }

  private DailyReport report(Snapshot snapshot, Actor actor, Days day) {
    Sql sql =
        snapshot.use(day.utcDays()::contains, Dataset.CLICKS, Dataset.TALLIES, Dataset.TARGETS);
    sql.run(
        ACTIVITY,
        "start",
        day.start(),
        "end",
        day.end(),
        "workspace",
        actor.workspace().id(),
        "key",
        requireNonNull(actor.id()),
        "sees_all",
        AccessPolicy.seesAllSecrets(actor));
    Sums sums = sql.one(Sums.class, SUMS);
    List<DailyReport.LinkRow> rows =
        fitting(links.name(actor, sql.list(ReportLinks.Listed.class, LINKS, "most", MOST_LINKS)));
    List<DailyReport.DomainRow> domains =
        sql.list(DailyReport.DomainRow.class, DOMAINS, "hidden", DailyReportBuilder.HIDDEN);
    return new DailyReport(
        day.first(),
        sums.created(),
        sums.clicks(),
        rows,
        DailyReport.DomainRow.top(domains, MOST_DOMAINS),
        (int) sums.links() - rows.size());
  }

  private static List<DailyReport.LinkRow> fitting(List<DailyReport.LinkRow> rows) {
    var characters = new AtomicInteger();
    return rows.stream()
        .takeWhile(
            row ->
                characters.addAndGet(
                        String.valueOf(row.url()).length()
                            + Target.encode(String.valueOf(row.address())).length())
                    <= MOST_URL_CHARACTERS)
        .toList();
  }
}
