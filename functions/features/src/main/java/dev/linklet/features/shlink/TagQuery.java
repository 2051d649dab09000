package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.search.Sort;
import dev.linklet.core.option.Tags;
import dev.linklet.platform.fault.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The query of Shlink's two lists of tags. */
public record TagQuery(
    @JsonUnwrapped Paging paging, @Nullable String searchTerm, @Nullable String orderBy) {
  public static final int MOST_TAGS = 5000;

  /** {@code orders} are those that the list takes, and must have {@code tag}. */
  public <T> Paging.Data<T> page(
      List<T> all, Function<T, String> name, Map<String, Comparator<T>> orders) {
    if (all.size() > MOST_TAGS) {
      throw tooMany();
    }
    OrderBy<Comparator<T>> order = OrderBy.read(requireNonNullElse(orderBy, "tag"), orders);
    Comparator<T> first =
        order.direction() == Sort.Order.ASC ? order.field() : order.field().reversed();
    String term = Tags.folded(requireNonNullElse(searchTerm, ""));
    List<T> found =
        all.stream()
            .filter(tag -> Tags.folded(name.apply(tag)).contains(term))
            .sorted(first.thenComparing(requireNonNull(orders.get("tag"))))
            .toList();
    Paging pages = paging.orAll();
    int size = pages.size(MOST_TAGS);
    return pages.of(
        found.stream().skip(pages.skipped(size)).limit(size).toList(), size, found.size());
  }

  static Refusal tooMany() {
    return Refusal.of(
        Refusal.Reason.INVALID_INPUT,
        "The tags cannot be listed in one call, which takes "
            + MOST_TAGS
            + " at most; use /api/v1/tags");
  }
}
