package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Range;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which page of a list is asked for. A size of -1 asks for the whole list. */
public record Paging(
    @Range(min = 1, max = 1_000_000) @Nullable Integer page, @Nullable String itemsPerPage) {
  private static final String ALL = "-1";
  private static final int DEFAULT_SIZE = 10;

  /** What an answer says of its page. */
  public record Pagination(
      int currentPage,
      long pagesCount,
      int itemsPerPage,
      int itemsInCurrentPage,
      long totalItems) {}

  /** A page of a list. */
  public record Data<T>(List<T> data, Pagination pagination) {}

  /** For a list that comes whole unless pages are asked for. */
  public Paging orAll() {
    return new Paging(page, requireNonNullElse(itemsPerPage, ALL));
  }

  public int size(int most) {
    if (itemsPerPage == null) {
      return DEFAULT_SIZE;
    }
    return itemsPerPage.equals(ALL) ? most : Values.integer("itemsPerPage", itemsPerPage, 1, most);
  }

  /** How many items the earlier pages have. */
  public long skipped(int size) {
    return (number() - 1L) * size;
  }

  public <T> Data<T> of(List<T> items, int size, long total) {
    if (ALL.equals(itemsPerPage) && total > size) {
      throw Refusal.invalid(
          "itemsPerPage", "must be set for a list of more than " + size + ", to that or less");
    }
    return new Data<>(
        items,
        new Pagination(
            number(), Math.max(1, (total + size - 1) / size), size, items.size(), total));
  }

  private int number() {
    return requireNonNullElse(page, 1);
  }
}
