package dev.linklet.insights.questions;

import static java.util.stream.Collectors.joining;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.contract.report.Breakdown;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.Domains;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.engine.Sql;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A selection as SQL, with every value that a user gave as a parameter. Who may see what is decided
 * here alone: a value that an actor may not see is null to that actor, in filters and in answers
 * alike.
 */
final class SelectionSql {
  /**
   * Every click has a row in the catalogue, so one that meets none here belongs to an ordinary link
   * of the workspace.
   */
  private static final String CHOSEN =
      """
      SELECT %s
      FROM (%s) source LEFT JOIN (%s) catalogue USING (link)
      WHERE time >= $start AND time < $end AND coalesce(workspace, $workspace) = $workspace AND %s
      """;

  private static final String CHOSEN_WITHOUT_CATALOGUE =
      "SELECT %s FROM (%s) source WHERE time >= $start AND time < $end AND %s";

  /** The files' own statistics answer this, without reading a row. */
  private static final String ANY_LINK_IS_LEFT_OUT =
      "SELECT EXISTS (FROM links WHERE outlived) OR EXISTS (FROM links WHERE workspace <>"
          + " $workspace)";

  private static final String FEW_LINKS =
      "SELECT link, workspace, outlived, erased, secret, personal, owner FROM links WHERE workspace"
          + " <> $workspace OR ";

  /** A campaign is found by its id, so that a name which is used again starts afresh. */
  private static final String ALL_LINKS =
      """
      SELECT links.* EXCLUDE (campaign), campaigns.name AS campaign FROM links LEFT JOIN campaigns USING (campaign_id)
      """;

  /**
   * Releases 1.0 and 2.0 counted a campaign apart from its links. Its id stands in for a link's.
   */
  private static final String CAMPAIGNS_AS_LINKS =
      "UNION ALL BY NAME SELECT campaign_id AS link, name AS campaign FROM campaigns";

  private final Selection selection;
  private final List<Object> parameters;
  private final boolean anyLinkIsLeftOut;

  /** Makes the table {@code campaigns}. The view {@code links} must be there. */
  SelectionSql(Sql sql, Selection selection, Domains domains) {
    this.selection = selection;
    this.parameters =
        new ArrayList<>(
            List.of(
                "start",
                selection.days().start(),
                "end",
                selection.days().end(),
                "workspace",
                selection.actor().workspace().id(),
                "default_domain",
                domains.defaultHost()));
    this.anyLinkIsLeftOut = sql.one(Boolean.class, ANY_LINK_IS_LEFT_OUT, parameters.toArray());
    sql.create(
        "campaigns",
        Campaign.class,
        selection.campaigns().entrySet().stream()
            .map(campaign -> new Campaign(campaign.getKey(), campaign.getValue()))
            .toList());
  }

  private record Campaign(UUID campaignId, String name) {}

  /** For the queries that have been made so far. */
  Object[] parameters() {
    return parameters.toArray();
  }

  String parameter(Object value) {
    String name = "value_" + parameters.size() / 2;
    parameters.addAll(List.of(name, value));
    return "$" + name;
  }

  /** The chosen rows of {@code source}, with these of its columns and one for each dimension. */
  String select(String columns, Collection<Dimension> dimensions, String source) {
    String shown =
        Stream.concat(
                Stream.of(columns),
                dimensions.stream()
                    .map(
                        dimension ->
                            valueOf(dimension, selection.actor()) + " AS " + dimension.column()))
            .collect(joining(", "));
    String filters =
        Stream.concat(Stream.of("true"), selection.choices().stream().flatMap(this::conditions))
            .collect(joining(" AND "));
    return catalogue(Stream.concat(dimensions.stream(), selection.filtered().stream()).toList())
        .map(
            links ->
                CHOSEN.formatted(
                    shown,
                    source,
                    links,
                    selection.isOfCampaigns() ? filters : filters + " AND outlived IS NOT true"))
        .orElseGet(() -> CHOSEN_WITHOUT_CATALOGUE.formatted(shown, source, filters));
  }

  /**
   * Most questions need only the links that hide something, or none, which spares them a join with
   * all.
   */
  private Optional<String> catalogue(List<Dimension> used) {
    if (used.stream()
        .anyMatch(
            dimension ->
                dimension.source() == Dimension.Source.LINK && dimension != Dimension.LINK)) {
      return Optional.of(ALL_LINKS + (selection.isOfCampaigns() ? CAMPAIGNS_AS_LINKS : ""));
    }
    if (used.stream()
        .allMatch(
            dimension ->
                dimension.source() == Dimension.Source.VISIT && dimension != Dimension.RULE)) {
      return anyLinkIsLeftOut ? Optional.of(FEW_LINKS + "outlived") : Optional.empty();
    }
    return Optional.of(FEW_LINKS + (selection.granted() == null ? "secret" : "secret OR personal"));
  }

  private Stream<String> conditions(Selection.Choice choice) {
    return choice.filter().values().entrySet().stream()
        .map(filter -> condition(filter.getKey(), filter.getValue(), choice.actor()));
  }

  private String valueOf(Dimension dimension, Actor actor) {
    boolean shared = actor.shareId() != null;
    return switch (dimension) {
      case LINK -> unless(isHidden(actor) + (shared ? " OR personal" : ""), "link");
      case TAG -> unless(isHidden(actor), "tags");
      case OWNER -> unless(shared ? "true" : isHidden(actor), "owner");
      case DOMAIN ->
          unless("code IS NULL AND sealed_address IS NULL", "coalesce(domain, $default_domain)");
      case RULE ->
          "CASE WHEN rule IS NOT NULL AND %s THEN '%s' ELSE rule END"
              .formatted(isHidden(actor), Breakdown.OTHER);
      // The files keep these for the clicks from before a link became a secret.
      default ->
          dimension.source() == Dimension.Source.TARGET
              ? unless("secret", dimension.column())
              : dimension.column();
    };
  }

  /**
   * Holds for a link of which the actor may learn nothing but counts. An erased link is a secret
   * that has no owner.
   */
  String isHidden(Actor actor) {
    if (AccessPolicy.seesAllSecrets(actor)) {
      return "erased";
    }
    return actor.id() == null
        ? "secret"
        : "(secret AND owner IS DISTINCT FROM " + parameter(actor.id()) + ")";
  }

  private static String unless(String condition, String value) {
    return "CASE WHEN " + condition + " THEN NULL ELSE " + value + " END";
  }

  private String condition(Dimension dimension, List<String> values, Actor actor) {
    String value = valueOf(dimension, actor);
    String named =
        values.stream()
            .map(each -> comparable(dimension, parameter(each) + "::VARCHAR"))
            .collect(joining(", "));
    boolean orNone = values.contains(ClickFilter.NONE);
    if (dimension == Dimension.TAG) {
      return "(list_has_any([%s FOR tag IN %s], [%s])%s)"
          .formatted(
              comparable(dimension, "tag"),
              value,
              named,
              orNone ? " OR " + value + "[1] IS NULL" : "");
    }
    if (orNone) {
      return "(%1$s IN (%2$s) OR %1$s IS NULL)".formatted(value, named);
    }
    // The plain test lets the engine skip other links' rows as it reads the files.
    return (dimension == Dimension.LINK ? "source.link IN (" + named + ") AND " : "")
        + value
        + " IN ("
        + named
        + ")";
  }

  /** The same for all spellings of one value. */
  static String comparable(Dimension dimension, String value) {
    return dimension == Dimension.TAG ? Catalogue.foldedTag(value) : value;
  }
}
