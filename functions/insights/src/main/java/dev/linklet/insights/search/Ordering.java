package dev.linklet.insights.search;

import dev.linklet.contract.search.Sort;
import dev.linklet.insights.engine.Where;

/**
 * An order of links in SQL. Those with no value come last, and equal ones as they were made.
 *
 * @param value what is compared, made of the catalogue's columns and, with {@code needsTotals}, of
 *     those of {@link #WITH_TOTALS}
 * @param type its type in SQL
 */
public record Ordering(String value, String type, boolean needsTotals, Sort.Order order) {
  /** The catalogue, with each link's clicks as its own answers show them. */
  public static final String WITH_TOTALS =
      """
      (SELECT links.*, coalesce(clicks, 0) + imported_clicks AS clicks, bot_clicks, last_click
       FROM links LEFT JOIN totals USING (link)) links\
      """;

  public static Ordering by(Sort sort, Sort.Order order) {
    return switch (sort) {
      case CREATED_AT -> new Ordering("created_at", "TIMESTAMP", false, order);
      case CLICKS -> new Ordering("clicks", "BIGINT", true, order);
      case LAST_CLICK_AT -> new Ordering("last_click", "TIMESTAMP", true, order);
      case EXPIRES_AT -> new Ordering("expires_at", "TIMESTAMP", false, order);
      case CODE -> new Ordering("lower(strip_accents(code))", "VARCHAR", false, order);
      case TITLE -> new Ordering("lower(strip_accents(title))", "VARCHAR", false, order);
    };
  }

  public static Ordering byTarget(Sort.Order order) {
    return new Ordering("CASE WHEN NOT secret THEN words END", "VARCHAR", false, order);
  }

  String source() {
    return needsTotals ? WITH_TOTALS : "links";
  }

  String orderBy() {
    return "value %1$s NULLS LAST, created_at %1$s, link %1$s".formatted(order);
  }

  /** Holds for the links that come after a position. */
  String after(Position position, Where where) {
    String beyond = order == Sort.Order.ASC ? ">" : "<";
    String rest = where.parameter(position.createdAt()) + ", " + where.parameter(position.link());
    return position.value() == null
        ? "value IS NULL AND (created_at, link) %s (%s)".formatted(beyond, rest)
        : "value IS NULL OR (value, created_at, link) %s (%s::%s, %s)"
            .formatted(beyond, where.parameter(position.value()), type, rest);
  }
}
