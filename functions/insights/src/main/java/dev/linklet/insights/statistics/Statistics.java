package dev.linklet.insights.statistics;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.report.Dimension;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.migrations.Migration;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Set;
import java.util.UUID;

/** The clicks of a link or a campaign over some days. */
public record Statistics(
    LinkReader links, Campaigns campaigns, Figures figures, InstantSource clock) {
  private static final String OF_LINK =
      """
      WITH own_clicks AS (FROM clicks WHERE link = $id AND time >= $start AND time < $end),
      own_tallies AS (FROM tallies WHERE link = $id AND time >= $start AND time < $end)
      """;

  private static final String OF_CAMPAIGN =
      """
      WITH own_clicks AS (
        FROM clicks SEMI JOIN (FROM links WHERE campaign_id = $id) USING (link) WHERE time >= $start AND time < $end),
      own_tallies AS (FROM tallies WHERE campaign_id = $id AND time >= $start AND time < $end)
      """;

  private static final String QUARTERS =
      """
      SELECT time_bucket(INTERVAL 15 MINUTE, time) AS start, count(*) FILTER (NOT bot) AS people, count(*) FILTER (bot) AS bots
      FROM own_clicks GROUP BY start
      UNION ALL
      SELECT time, sum(if(breakdown = 'people', clicks, 0)), sum(if(breakdown = 'bots', clicks, 0))
      FROM own_tallies GROUP BY time
      """;

  /** Far more names than are shown, since some rules' may have to be hidden. */
  private static final String NAMES =
      """
      , named AS (
        FROM (
          SELECT coalesce(referrer, 'direct') AS referrers, coalesce(country, 'unknown') AS countries,
            coalesce(device, 'unknown') AS devices, coalesce(browser, 'unknown') AS browsers,
            coalesce(system, 'unknown') AS systems, rule AS rules, count(*) AS clicks
          FROM own_clicks WHERE NOT bot GROUP BY ALL
        ) UNPIVOT (name FOR breakdown IN (referrers, countries, devices, browsers, systems, rules))
        UNION ALL BY NAME
        SELECT breakdown, name, clicks FROM own_tallies WHERE name IS NOT NULL),
      ranked AS (
        SELECT breakdown, name, sum(clicks) AS total, row_number() OVER (PARTITION BY breakdown ORDER BY total DESC, name) AS place
        FROM named GROUP BY breakdown, name)
      SELECT breakdown, if(place <= 1000, name, 'other') AS name, sum(total) AS clicks FROM ranked GROUP BY ALL
      """;

  /** Any other name may be that of a rule of another key's secret link. */
  private static final String VISIBLE_RULES =
      """
      WITH visible AS (FROM links WHERE campaign_id = $id AND (NOT secret OR owner = $key))
      SELECT unnest(rules) FROM visible
      UNION SELECT rule FROM clicks SEMI JOIN visible USING (link) WHERE rule IS NOT NULL
      """;

  private record Quarter(Instant start, long people, long bots) {}

  private record Name(String breakdown, String name, long clicks) {}

  public LinkStats ofLink(Actor actor, LinkAddress address, StatsRange range) {
    UUID id = links.visible(actor, address).requireLink().id();
    Days days = range.days(clock.instant());
    return figures.answer(
        released -> released.ofLink(id, days.start(), days.end()),
        snapshot -> count(snapshot, OF_LINK, id, days, range.byHour()));
  }

  public LinkStats ofCampaign(Actor actor, String name, StatsRange range) {
    UUID id = campaigns.find(actor, name).id();
    Days days = range.days(clock.instant());
    return figures.answerAboutLinks(
        released -> released.ofCampaign(id, days.start(), days.end()),
        snapshot -> {
          LinkStats stats = count(snapshot, OF_CAMPAIGN, id, days, range.byHour());
          if (!AccessPolicy.seesAllSecrets(actor) && stats.hasRules()) {
            figures.migrations().require(Migration.CLICK_FILES);
            stats.hideRulesExcept(
                Set.copyOf(
                    snapshot
                        .sql()
                        .list(
                            String.class,
                            VISIBLE_RULES,
                            "id",
                            id,
                            "key",
                            requireNonNull(actor.keyId()))));
          }
          return stats;
        });
  }

  private static LinkStats count(
      Snapshot snapshot, String rows, UUID id, Days days, boolean byHour) {
    Sql sql = snapshot.use(days.utcDays()::contains, Dataset.CLICKS, Dataset.TALLIES);
    Object[] values = {"id", id, "start", days.start(), "end", days.end()};
    var stats = new LinkStats(days, byHour);
    sql.list(Quarter.class, rows + QUARTERS, values)
        .forEach(quarter -> stats.addQuarter(quarter.start(), quarter.people(), quarter.bots()));
    sql.list(Name.class, rows + NAMES, values)
        .forEach(
            name ->
                stats.addName(
                    Values.choice("breakdown", name.breakdown(), Dimension.class),
                    name.name(),
                    name.clicks()));
    return stats;
  }
}
