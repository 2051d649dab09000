package dev.linklet.insights.shlink;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.search.Sort;
import dev.linklet.core.code.Domains;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.shlink.OrderBy;
import dev.linklet.features.shlink.Paging;
import dev.linklet.features.shlink.ShlinkApi;
import dev.linklet.insights.engine.Where;
import dev.linklet.insights.search.LinkConditions;
import dev.linklet.insights.search.LinkFinder;
import dev.linklet.insights.search.Ordering;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The query of Shlink's list. */
record ShortUrlQuery(
    @JsonUnwrapped Paging paging,
    @JsonUnwrapped DateRange dates,
    @Nullable String searchTerm,
    @Nullable List<String> tags,
    @Nullable Mode tagsMode,
    @Nullable List<String> excludeTags,
    @Nullable Mode excludeTagsMode,
    @Nullable String orderBy,
    boolean excludeMaxVisitsReached,
    boolean excludePastValidUntil,
    @Nullable String domain,
    @Nullable String apiKeyName) {
  private static final int MOST_ON_A_PAGE = 1000;

  private static final Map<String, Function<Sort.Order, Ordering>> ORDERINGS =
      Map.of(
          "dateCreated", order -> Ordering.by(Sort.CREATED_AT, order),
          "shortCode", order -> Ordering.by(Sort.CODE, order),
          "longUrl", Ordering::byTarget,
          "title", order -> Ordering.by(Sort.TITLE, order),
          "visits", order -> Ordering.by(Sort.CLICKS, order),
          "nonBotVisits", order -> Ordering.by(Sort.CLICKS, order));

  /** How many of the tags a link must have. Any is the default. */
  enum Mode {
    ANY,
    ALL
  }

  LinkFilter filter(Domains domains) {
    return ShlinkApi.filter(searchTerm, apiKeyName, domain, domains);
  }

  /** Adds what {@link #filter} has no place for. */
  void narrow(Where where, Instant now) {
    dates.narrow(where, "created_at");
    where
        .andIfSet(hasTags(tagsMode), unlessEmpty(tags))
        .andIfSet("NOT " + hasTags(excludeTagsMode), unlessEmpty(excludeTags))
        .andIfSet("expires_at IS NULL OR expires_at > %s", excludePastValidUntil ? now : null);
    if (excludeMaxVisitsReached) {
      where.and("NOT used");
    }
  }

  LinkFinder.Wanted wanted() {
    OrderBy<Function<Sort.Order, Ordering>> order =
        OrderBy.read(requireNonNullElse(orderBy, "dateCreated-DESC"), ORDERINGS);
    int size = paging.size(MOST_ON_A_PAGE);
    return new LinkFinder.Wanted(
        order.field().apply(order.direction()), null, paging.skipped(size), size);
  }

  private static String hasTags(@Nullable Mode mode) {
    return mode == Mode.ALL ? LinkConditions.HAS_ALL_TAGS : LinkConditions.HAS_ANY_TAG;
  }

  private static @Nullable List<String> unlessEmpty(@Nullable List<String> tags) {
    return tags == null || tags.isEmpty() ? null : tags;
  }
}
