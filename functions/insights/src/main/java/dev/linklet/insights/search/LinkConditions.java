package dev.linklet.insights.search;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.Status;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.insights.catalogue.Catalogue;
import dev.linklet.insights.catalogue.SearchText;
import dev.linklet.insights.engine.Where;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A filter as conditions on the catalogue. They admit what {@link LinkFilter#admits} does, and more
 * for its words and its owner.
 */
public record LinkConditions(
    SearchText text, Owners owners, Duration retention, InstantSource clock) {
  /** Holds for a link that has any of a list of tags. */
  public static final String HAS_ANY_TAG = hasTags("list_has_any");

  public static final String HAS_ALL_TAGS = hasTags("list_has_all");

  /** As {@link StoredLink#status} has it, for a link that is not deleted. */
  private static final String STATUS =
      """
      CASE WHEN disabled THEN 'disabled' WHEN used THEN 'used' WHEN expires_at <= %1$s THEN 'expired'
        WHEN starts_at > %1$s THEN 'scheduled' ELSE 'active' END = %2$s\
      """;

  private static final String CLICKED =
      "(imported_clicks > 0 OR link IN (SELECT link FROM totals WHERE clicks > 0)) = %s";

  private static String hasTags(String function) {
    String folded = Catalogue.foldedTag("tag");
    return function + "([" + folded + " FOR tag IN tags], [" + folded + " FOR tag IN %s])";
  }

  /** The links that the actor may see and the filter admits, whatever addresses it names. */
  public Where of(Actor actor, LinkFilter filter) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    Where where =
        new Where()
            .and("workspace = %s AND type IS NOT NULL", actor.workspace().id())
            .andIfSet(
                "NOT secret OR owner = %s",
                AccessPolicy.seesAllSecrets(actor) ? null : requireNonNull(actor.id()))
            .andIfSet("link = %s", filter.id())
            .andIfSet("type = %s", filter.type())
            .andIfSet("campaign = %s", filter.campaign())
            .andIfSet("external_id = nfc_normalize(%s)", filter.externalId())
            .andIfSet(HAS_ANY_TAG, filter.tag() == null ? null : List.of(filter.tag()))
            .andIfSet(
                "list_contains(%s, owner)",
                filter.owner() == null ? null : owners.idsOf(filter.owner()))
            .andIfSet(CLICKED, filter.clicked());
    addStatus(where, filter.status());
    if (filter.domain() != null) {
      where.and("coalesce(domain, '') = %s", requireNonNullElse(filter.domain().name(), ""));
    }
    if (filter.targetHost() != null) {
      List<String> patterns = filter.targetHost().patterns();
      where.and(
          "list_has_any(hosts, if(secret, %s, %s))",
          patterns.stream().map(text::secretHost).toList(), patterns);
    }
    if (filter.text() != null) {
      LinkFilter.words(SearchText.folded(filter.text()))
          .forEach(
              word ->
                  where.and(
                      "contains(words, %s) OR (personal AND contains(words, %s))",
                      word, text.hashed(word)));
    }
    return where;
  }

  private void addStatus(Where where, @Nullable Status status) {
    Instant now = clock.instant();
    if (status == Status.DELETED) {
      where.and("deleted_at > %s", now.minus(retention));
      return;
    }
    where.and("deleted_at IS NULL AND (kept_until IS NULL OR kept_until > %s)", now);
    if (status != null) {
      where.and(STATUS, now, status);
    }
  }
}
