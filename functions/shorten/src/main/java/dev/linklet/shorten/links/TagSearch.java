package dev.linklet.shorten.links;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.fault.TimeSlice;
import dev.linklet.link.IndexEntry;
import dev.linklet.link.LinkFilter;
import dev.linklet.link.LinkIndex;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import dev.linklet.link.Tags;
import dev.linklet.text.Labels;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the tags of the links that a caller may see. */
public record TagSearch(
    LinkSources sources, LinkIndex index, LinkSearch search, InstantSource clock) {
  private static final Duration TIME = Duration.ofSeconds(10);
  private static final int ENTRIES_READ = 40;
  private static final int LINKS_READ = 1000;

  public Page<String> list(Caller caller, @Nullable String cursor, int limit) {
    AccessPolicy.require(caller, Permission.READ_LINKS);
    if (cursor == null ? !sources.areTagsIndexed() : Page.isPosition(cursor)) {
      return fromLinks(caller, cursor);
    }

    return fromIndex(caller, requireNonNullElse(cursor, ""), limit);
  }

  /** One visible link proves a tag, so the rest of that tag's entries are skipped. */
  private Page<String> fromIndex(Caller caller, String cursor, int limit) {
    var slice = new TimeSlice(TIME);
    var tags = new ArrayList<String>();
    String after = cursor;
    do {
      Page<IndexEntry> page = index.tagsAfter(after, ENTRIES_READ);
      Function<IndexEntry, StoredLink> follow = sources.follow(page.items());
      for (IndexEntry entry : page.items()) {
        if (entry.sortKey().compareTo(after) > 0) {
          Optional<String> tag =
              follow
                  .apply(entry)
                  .linkAt(clock.instant())
                  .filter(link -> AccessPolicy.maySee(caller, link))
                  // Earlier releases entered a tag in whatever Unicode form it had.
                  .filter(_link -> entry.name().equals(Labels.composed(entry.name())))
                  .flatMap(link -> Tags.find(link.options().tags(), entry.name()));
          if (tag.isPresent() && tags.size() == limit) {
            return new Page<>(tags, after);
          }
          tag.ifPresent(tags::add);
          after =
              tag.isPresent() ? IndexEntry.prefix(entry.name()) + IndexEntry.END : entry.sortKey();
        }
      }
      if (page.next() == null) {
        return new Page<>(tags, null);
      }
    } while (!slice.isOver());
    return new Page<>(tags, after);
  }

  /** Until the index is complete. A tag can then be on more than one page. */
  private Page<String> fromLinks(Caller caller, @Nullable String cursor) {
    var slice = new TimeSlice(TIME);
    var tags = new TreeMap<String, String>();
    String next = cursor;
    do {
      Page<StoredLink> page = search.find(caller, LinkFilter.ALL, next, LINKS_READ);
      page.items()
          .forEach(
              stored ->
                  stored
                      .requireLink()
                      .options()
                      .tags()
                      .forEach(tag -> tags.putIfAbsent(Tags.folded(tag), tag)));
      next = page.next();
    } while (next != null && !slice.isOver());
    return new Page<>(List.copyOf(tags.values()), next);
  }
}
