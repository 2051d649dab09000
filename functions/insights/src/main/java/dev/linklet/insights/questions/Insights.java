package dev.linklet.insights.questions;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.insights.InsightsQuery;
import dev.linklet.contract.insights.InsightsResponse;
import dev.linklet.contract.insights.Interval;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Domains;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.shares.Share;
import dev.linklet.features.shares.Shares;
import java.time.InstantSource;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers any question about all clicks. */
public record Insights(
    Figures figures,
    Shares shares,
    Campaigns campaigns,
    GroupNames names,
    Domains domains,
    InstantSource clock) {
  private static final int DEFAULT_ROWS = 50;

  public InsightsResponse answer(Actor actor, InsightsQuery query, ClickFilter filter) {
    AccessPolicy.require(actor, Permission.READ_INSIGHTS);
    Interval interval = requireNonNullElse(query.interval(), Interval.DAY);
    Days days = Days.asked(query.from(), query.to(), query.tz(), interval, clock.instant());
    List<Dimension> groups =
        requireNonNullElse(query.groupBy(), List.<String>of()).stream()
            .map(field -> Dimension.named("groupBy", field))
            .distinct()
            .toList();
    Optional<Share> share = shares.heldBy(actor);
    Selection selection =
        new Selection(
                days,
                new Selection.Choice(actor, filter),
                share.map(held -> new Selection.Choice(held.maker(), held.filter())).orElse(null),
                Map.of())
            .naming(groups, campaigns::names);
    return figures.answerFromFiles(
        snapshot -> {
          var counts = new ClickCounts(snapshot, selection, groups, domains);
          ClickCounts.Series series = counts.series(interval);
          var rows = new LinkedHashMap<String, List<InsightsResponse.GroupRow>>();
          groups.forEach(
              group ->
                  rows.put(
                      group.field(),
                      names.of(
                          snapshot.sql(),
                          group,
                          counts.top(group, requireNonNullElse(query.limit(), DEFAULT_ROWS)))));
          boolean partial = counts.isPartial();
          InsightsResponse.ClickTotals previous = null;
          if (Boolean.TRUE.equals(query.compare())) {
            var before = new ClickCounts(snapshot, selection.on(days.before()), List.of(), domains);
            previous = before.totals();
            partial = partial || before.isPartial();
          }
          return new InsightsResponse(
              Tallies.since(snapshot),
              partial,
              series.totals(),
              previous,
              series.points().stream().map(Insights::point).toList(),
              rows,
              share
                  .map(held -> new InsightsResponse.OpenShare(held.title(), held.expiresAt()))
                  .orElse(null));
        });
  }

  private static InsightsResponse.SeriesPoint point(ClickCounts.Point point) {
    return new InsightsResponse.SeriesPoint(
        DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(point.start()),
        point.clicks(),
        point.visitors());
  }
}
