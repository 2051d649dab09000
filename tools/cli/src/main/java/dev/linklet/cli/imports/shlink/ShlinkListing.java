package dev.linklet.cli.imports.shlink;

import dev.linklet.cli.terminal.Progress;
import java.io.IOException;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Every link of a Shlink, each once.
 *
 * @param announced how many the server said that it has; 0 if it may not have known
 */
record ShlinkListing(List<ShlinkLink> links, int announced) {
  /**
   * Servers refuse deep pages, and a link deleted meanwhile shifts all later ones. So this asks
   * again and again for the first page up to the oldest time that it has seen, and turns pages only
   * where that would not move on.
   */
  static ShlinkListing read(ShlinkApi api, Progress progress) throws IOException {
    var links = new LinkedHashMap<String, ShlinkLink>();
    OffsetDateTime endDate = null;
    try {
      ShlinkApi.ShlinkPage page = api.page(1, null);
      // A server that does not know its total reports one more page.
      int announced = page.pagination().pagesCount() > 2 ? page.pagination().totalItems() : 0;
      List<ShlinkLink> firstPage = page.data();
      while (!page.data().isEmpty()) {
        int before = links.size();
        page.data()
            .forEach(link -> links.putIfAbsent(link.domain() + " " + link.shortCode(), link));
        progress.advance(links.size() - before);
        int number = page.pagination().currentPage();
        if (number >= page.pagination().pagesCount()) {
          break;
        }
        Optional<OffsetDateTime> earlier = earlierEnd(firstPage.get(0), page.data(), endDate);
        if (earlier.isPresent()) {
          endDate = earlier.get();
          page = api.page(1, endDate);
          firstPage = page.data();
        } else {
          page = api.page(number + 1, endDate);
        }
      }
      return new ShlinkListing(List.copyOf(links.values()), announced);
    } catch (IOException e) {
      throw new IOException(
          "Nothing was imported"
              + (links.isEmpty()
                  ? ""
                  : ", because the list broke off after " + links.size() + " links")
              + ". "
              + e.getMessage(),
          e);
    }
  }

  /**
   * Empty unless the list has shown that it is newest first and keeps to {@code endDate}. The new
   * end is a second late, since a server may store fractions of a second that it does not show.
   */
  private static Optional<OffsetDateTime> earlierEnd(
      ShlinkLink first, List<ShlinkLink> page, @Nullable OffsetDateTime endDate) {
    OffsetDateTime last = page.get(page.size() - 1).created();
    boolean newestFirst =
        first.created().isAfter(last)
            && page.stream().noneMatch(link -> link.created().isBefore(last));
    OffsetDateTime end = last.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1);
    boolean movesOn =
        endDate == null
            || (end.isBefore(endDate) && first.created().isBefore(endDate.plusSeconds(1)));
    return newestFirst && movesOn ? Optional.of(end) : Optional.empty();
  }
}
