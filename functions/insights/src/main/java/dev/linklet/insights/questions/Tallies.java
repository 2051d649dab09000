package dev.linklet.insights.questions;

import dev.linklet.contract.files.Dataset;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.report.Breakdown;
import dev.linklet.core.code.Domains;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.insights.engine.Sql;
import dev.linklet.insights.files.Snapshot;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * What releases 1.0 and 2.0 counted of a selection. Those counts know their link, and one breakdown
 * at a time.
 */
final class Tallies {
  private static final String COUNTS =
      """
      SELECT %1$s AS link, time, breakdown = 'bots' AS bot, clicks FROM tallies WHERE %1$s IS NOT NULL AND name IS NULL
      """;

  /** Each named count moves its clicks from having no value to having that one. */
  private static final String NAMES =
      """
      UNION ALL BY NAME
      SELECT %1$s AS link, time, false AS bot, unnest([clicks, -clicks]) AS clicks, unnest([%2$s, NULL]) AS %3$s
      FROM tallies WHERE %1$s IS NOT NULL AND breakdown = %4$s AND name <> %5$s
      """;

  /**
   * A campaign's counts do not say whose rule a name is, so it shows only if a link in plain sight
   * has it.
   */
  private static final String VISIBLE_RULE =
      """
      CASE WHEN (campaign_id, name) IN (SELECT (campaign_id, unnest(rules)) FROM links WHERE NOT %s) THEN name ELSE '%s' END\
      """;

  private static final String SINCE =
      """
      SELECT coalesce(max(coalesce(last_click + INTERVAL 1 MILLISECOND, time + INTERVAL 15 MINUTE)), TIMESTAMP '1970-01-01')
      FROM tallies WHERE breakdown = 'people'
      """;

  private final Selection selection;
  private final Sql sql;
  private final Domains domains;
  private final boolean inRange;

  Tallies(Snapshot snapshot, Selection selection, Domains domains) {
    this.selection = selection;
    this.domains = domains;
    this.sql = snapshot.sql();
    this.inRange =
        snapshot.mayHave(Dataset.TALLIES)
            && snapshot
                .use(selection.days().utcDays()::contains, Dataset.TALLIES)
                .one(
                    Boolean.class,
                    "SELECT EXISTS (FROM tallies WHERE time >= $start AND time < $end)",
                    "start",
                    selection.days().start(),
                    "end",
                    selection.days().end());
  }

  /**
   * From when on every click is a row. This changes the view {@code tallies}, so it comes after all
   * counting.
   */
  static Instant since(Snapshot snapshot) {
    if (!snapshot.mayHave(Dataset.TALLIES)) {
      return Instant.EPOCH;
    }
    List<LocalDate> days = snapshot.manifest().days(Dataset.TALLIES);
    for (int last = days.size() - 1; ; last--) {
      Instant since =
          snapshot
              .use(days.subList(Math.max(0, last), days.size())::contains, Dataset.TALLIES)
              .one(Instant.class, SINCE);
      // A day may have had only crawlers.
      if (last <= 0 || since.isAfter(Instant.EPOCH)) {
        return since;
      }
    }
  }

  /**
   * Whether they can tell what the selection's clicks come to, by all of these dimensions in turn.
   */
  boolean canAnswer(Collection<Dimension> groups) {
    return selection.filtered().stream().allMatch(Tallies::isOfLink)
        && groups.stream()
            .allMatch(group -> isOfLink(group) || Dimension.ofStats().contains(group));
  }

  /**
   * Rows like those of clicks, for one dimension or none. Empty if there are none that can answer.
   */
  Optional<String> rows(SelectionSql chosen, List<Dimension> group) {
    if (!inRange || !canAnswer(group)) {
      return Optional.empty();
    }
    boolean ofCampaigns =
        selection.isOfCampaigns()
            && group.stream()
                .allMatch(dimension -> !isOfLink(dimension) || dimension == Dimension.CAMPAIGN);
    String id = ofCampaigns ? "campaign_id" : "link";
    var source = new StringBuilder(COUNTS.formatted(id));
    for (Dimension dimension : group.stream().filter(each -> !isOfLink(each)).toList()) {
      String name =
          ofCampaigns
                  && dimension == Dimension.RULE
                  && !AccessPolicy.seesAllSecrets(selection.actor())
              ? VISIBLE_RULE.formatted(chosen.isHidden(selection.actor()), Breakdown.OTHER)
              : "name";
      source.append(
          NAMES.formatted(
              id,
              name,
              dimension.column(),
              chosen.parameter(dimension.inStats().breakdown()),
              chosen.parameter(dimension.inStats().none())));
    }
    return Optional.of(chosen.select("time, bot, clicks", group, source.toString()));
  }

  /** Whether the chosen links have any in the range. */
  boolean haveClicks() {
    if (!inRange) {
      return false;
    }
    Selection links = selection.keeping(Tallies::isOfLink);
    var chosen = new SelectionSql(sql, links, domains);
    String rows =
        chosen.select(
            "bot", List.of(), COUNTS.formatted(links.isOfCampaigns() ? "campaign_id" : "link"));
    return sql.one(
        Boolean.class, "SELECT EXISTS (FROM (" + rows + ") WHERE NOT bot)", chosen.parameters());
  }

  private static boolean isOfLink(Dimension dimension) {
    return dimension.source() == Dimension.Source.LINK;
  }
}
