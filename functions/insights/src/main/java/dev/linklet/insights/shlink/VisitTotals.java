package dev.linklet.insights.shlink;

import dev.linklet.contract.files.Dataset;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.option.Tags;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.shlink.Paging;
import dev.linklet.features.shlink.ShortUrl;
import dev.linklet.features.shlink.TagQuery;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.search.Ordering;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** The visits of all time to the links that Shlink's lists show: together, and by tag. */
record VisitTotals(ListedLinks links) {
  private static final String SUMS =
      "coalesce(sum(clicks), 0) AS clicks, coalesce(sum(bot_clicks), 0) AS bots";

  private static final String BY_TAG =
      """
      SELECT min(tag) AS tag, count(*) AS links, %s FROM (
        SELECT link, clicks, bot_clicks, %s AS folded, min(tag) AS tag
        FROM (SELECT link, clicks, bot_clicks, unnest(tags) AS tag FROM %s WHERE %s) GROUP BY ALL)
      GROUP BY folded LIMIT %s
      """;

  private static final Map<String, Comparator<TagTotals>> TAG_ORDERS =
      Map.of(
          "tag", Comparator.comparing(tag -> Tags.folded(tag.tag())),
          "shortUrlsCount", Comparator.comparing(TagTotals::shortUrlsCount),
          "visits", Comparator.comparing(TagTotals::visitsCount),
          "nonBotVisits", Comparator.comparing(tag -> tag.visitsSummary().nonBots()));

  /** The counts are what older clients read. */
  record Overview(
      ShortUrl.Visits nonOrphanVisits,
      ShortUrl.Visits orphanVisits,
      long visitsCount,
      long orphanVisitsCount) {}

  record TagTotals(
      String tag, long shortUrlsCount, ShortUrl.Visits visitsSummary, long visitsCount) {}

  private record Sums(long clicks, long bots) {}

  private record TagSums(String tag, long links, Sums sums) {}

  Overview overview(Actor actor) {
    Where where = links.visibleTo(actor, LinkFilter.ALL);
    String query = "SELECT " + SUMS + " FROM " + Ordering.WITH_TOTALS + " WHERE " + where;
    ShortUrl.Visits visits =
        visits(
            links.ask(
                snapshot ->
                    snapshot.use(Dataset.TOTALS).one(Sums.class, query, where.parameters())));
    return new Overview(visits, visits(new Sums(0, 0)), visits.total(), 0);
  }

  Paging.Data<TagTotals> byTag(Actor actor, TagQuery asked) {
    Where where = links.visibleTo(actor, LinkFilter.ALL);
    String query =
        BY_TAG.formatted(
            SUMS, Catalogue.foldedTag("tag"), Ordering.WITH_TOTALS, where, TagQuery.MOST_TAGS + 1);
    List<TagTotals> all =
        links
            .ask(
                snapshot ->
                    snapshot.use(Dataset.TOTALS).list(TagSums.class, query, where.parameters()))
            .stream()
            .map(
                row ->
                    new TagTotals(
                        row.tag(), row.links(), visits(row.sums()), visits(row.sums()).total()))
            .toList();
    return asked.page(all, TagTotals::tag, TAG_ORDERS);
  }

  private static ShortUrl.Visits visits(Sums sums) {
    return new ShortUrl.Visits(sums.clicks() + sums.bots(), sums.clicks(), sums.bots());
  }
}
