package dev.linklet.features.shlink;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Range;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which page of a list is asked for. A size of -1 asks for the whole list. */
record Paging(
    @Range(min = 1, max = 1_000_000) @Nullable Integer page, @Nullable String itemsPerPage) {
  /** What an answer says of its page. */
  record Pagination(
      int currentPage, int pagesCount, int itemsPerPage, int itemsInCurrentPage, long totalItems) {}

  /** A page of a list. */
  record Data<T>(List<T> data, Pagination pagination) {}

  boolean wantsAll() {
    return "-1".equals(itemsPerPage);
  }

  int number() {
    return wantsAll() ? 1 : requireNonNullElse(page, 1);
  }

  int size(int byDefault) {
    if (itemsPerPage == null || wantsAll()) {
      return wantsAll() ? Math.max(byDefault, NumberedPages.MOST_ON_A_PAGE) : byDefault;
    }
    return Values.integer("itemsPerPage", itemsPerPage, 1, NumberedPages.MOST_ON_A_PAGE);
  }

  /** Where {@code total} is not known, there is said to be one more page. */
  <T> Data<T> of(List<T> items, int size, @Nullable Integer total) {
    if (wantsAll() && (total == null || total > size)) {
      throw Refusal.invalid(
          "itemsPerPage", "can be -1 only for a list of up to " + size + "; ask for pages");
    }
    long count = total == null ? (long) number() * size + 1 : total;
    return new Data<>(
        items,
        new Pagination(
            number(), (int) Math.max(1, (count + size - 1) / size), size, items.size(), count));
  }
}
