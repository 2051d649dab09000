package dev.linklet.insights.statistics;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.Interval;
import dev.linklet.contract.report.Breakdown;
import dev.linklet.contract.stats.StatsQuery;
import dev.linklet.contract.stats.StatsResponse;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.rule.Rules;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.migrations.Migration;
import dev.linklet.insights.files.Snapshot;
import dev.linklet.insights.questions.ClickCounts;
import dev.linklet.insights.questions.Days;
import dev.linklet.insights.questions.Figures;
import dev.linklet.insights.questions.Selection;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The clicks of a link or a campaign over some days: a question like any other, in the shape that
 * {@code /stats} has.
 */
public record Statistics(
    LinkReader links, Campaigns campaigns, Figures figures, Domains domains, InstantSource clock) {
  private static final int ROWS_SHOWN = 50;

  public StatsResponse ofLink(Actor actor, LinkAddress address, StatsQuery query) {
    UUID id = links.visible(actor, address).requireLink().id();
    Days days = days(query);
    var selection =
        new Selection(
            days,
            new Selection.Choice(actor, ClickFilter.of(Dimension.LINK, id.toString())),
            null,
            Map.of());
    return figures.answer(
        released -> released.ofLink(id, days.start(), days.end()),
        snapshot -> {
          // The table has just said that the caller may see the link, and the catalogue can only be
          // older.
          snapshot.useEmpty(Dataset.LINKS);
          return count(snapshot, selection, query);
        });
  }

  public StatsResponse ofCampaign(Actor actor, String name, StatsQuery query) {
    UUID id = campaigns.find(actor, name).id();
    Days days = days(query);
    var selection =
        new Selection(
            days,
            new Selection.Choice(actor, ClickFilter.of(Dimension.CAMPAIGN, name)),
            null,
            Map.of(id, name));
    StatsResponse stats =
        figures.answerAboutLinks(
            released -> released.ofCampaign(id, days.start(), days.end()),
            snapshot -> count(snapshot, selection, query));
    if (!AccessPolicy.seesAllSecrets(actor) && stats.rules().containsKey(Breakdown.OTHER)) {
      // Only the catalogue can tell whose a rule is.
      figures.migrations().require(Migration.CLICK_FILES);
    }
    return stats;
  }

  private Days days(StatsQuery query) {
    return Days.asked(
        query.from(),
        query.to(),
        query.tz(),
        isByHour(query) ? Interval.HOUR : Interval.DAY,
        clock.instant());
  }

  private static boolean isByHour(StatsQuery query) {
    return query.interval() == StatsQuery.Interval.HOUR;
  }

  private StatsResponse count(Snapshot snapshot, Selection selection, StatsQuery query) {
    var counts = new ClickCounts(snapshot, selection, Dimension.ofStats(), domains);
    ClickCounts.Series days = counts.series(Interval.DAY);
    long clicks = days.totals().clicks();
    return new StatsResponse(
        clicks,
        days.totals().botClicks(),
        days.points().stream()
            .map(day -> new StatsResponse.DayClicks(day.start().toLocalDate(), day.clicks()))
            .toList(),
        isByHour(query)
            ? counts.series(Interval.HOUR).points().stream()
                .map(hour -> new StatsResponse.HourClicks(hour.start().toInstant(), hour.clicks()))
                .toList()
            : null,
        breakdown(counts, Dimension.REFERRER, clicks),
        breakdown(counts, Dimension.COUNTRY, clicks),
        breakdown(counts, Dimension.DEVICE, clicks),
        breakdown(counts, Dimension.BROWSER, clicks),
        breakdown(counts, Dimension.SYSTEM, clicks),
        ownUrlLast(breakdown(counts, Dimension.RULE, clicks)));
  }

  private static Map<String, Long> ownUrlLast(Map<String, Long> rules) {
    var ordered = new LinkedHashMap<>(rules);
    Optional.ofNullable(ordered.remove(Rules.DEFAULT_NAME))
        .ifPresent(clicks -> ordered.put(Rules.DEFAULT_NAME, clicks));
    return ordered;
  }

  /** The largest names, and the rest as one, so that it adds up to {@code clicks}. */
  private static Map<String, Long> breakdown(ClickCounts counts, Dimension dimension, long clicks) {
    var breakdown = new Breakdown();
    long rest = clicks;
    // One more, since "other" may be among them.
    for (ClickCounts.Group group : counts.top(dimension, ROWS_SHOWN + 1)) {
      breakdown.add(requireNonNullElse(group.name(), dimension.inStats().none()), group.clicks());
      rest -= group.clicks();
    }
    if (rest > 0) {
      breakdown.add(Breakdown.OTHER, rest);
    }
    return breakdown.top(ROWS_SHOWN);
  }
}
