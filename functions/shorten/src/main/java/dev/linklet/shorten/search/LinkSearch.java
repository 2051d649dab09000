package dev.linklet.shorten.search;

import static java.util.Objects.requireNonNull;

import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds links, newest first, with a bounded amount of work for each page. */
public record LinkSearch(LinkStore links) {
  private static final int MOST_EXAMINED = 1000;
  private static final int MOST_READS = 8;
  private static final int FILTERED_READ = 250;

  /** Keeps a page within the 6 MB that Lambda can return, however its text has to be escaped. */
  private static final int MOST_CHARACTERS = 700_000;

  /** {@code next} is null at the end. Before that, a page may be short or even empty. */
  public record Found(List<Link> links, @Nullable String next) {}

  public Found find(Predicate<Link> wanted, @Nullable String before, int limit, Instant now) {
    var found = new ArrayList<Link>();
    String position = before;
    int examined = 0;
    int characters = 0;
    for (int read = 0; read < MOST_READS && examined < MOST_EXAMINED; read++) {
      LinkStore.Page page = links.list(position, read == 0 ? limit + 1 : FILTERED_READ);
      for (StoredLink slot : page.slots()) {
        Optional<Link> match = slot.linkAt(now).filter(wanted);
        if (match.isPresent()) {
          characters += match.get().options().toString().length();
          if (found.size() == limit || characters > MOST_CHARACTERS) {
            return new Found(found, position);
          }
          found.add(match.get());
        }
        position = requireNonNull(slot.link()).position();
        examined++;
      }
      if (page.next() == null) {
        return new Found(found, null);
      }
    }
    return new Found(found, position);
  }
}
