package dev.linklet.features.links.find;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.Tags;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.links.store.IndexEntry;
import dev.linklet.features.links.store.LinkIndex;
import dev.linklet.features.migrations.Migration;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.text.Labels;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lists the tags of the links that a caller may see. */
public record TagSearch(LinkSources sources, LinkIndex index, InstantSource clock) {
  private static final Duration TIME = Duration.ofSeconds(10);
  private static final int ENTRIES_READ = 40;

  /** One visible link proves a tag, so the rest of that tag's entries are skipped. */
  public Page<String> list(Actor actor, @Nullable String cursor, int limit) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    sources.migrations().require(Migration.TAGS);
    boolean composed = sources.migrations().hasEnded(Migration.COMPOSED_TAGS);
    var slice = new TimeSlice(TIME);
    var tags = new ArrayList<String>();
    String after = requireNonNullElse(cursor, "");
    do {
      Page<IndexEntry> page = index.tagsAfter(after, ENTRIES_READ);
      Function<IndexEntry, StoredLink> follow = sources.follow(page.items());
      for (IndexEntry entry : page.items()) {
        if (entry.sortKey().compareTo(after) > 0) {
          Optional<String> tag =
              follow
                  .apply(entry)
                  .linkAt(clock.instant())
                  .filter(link -> AccessPolicy.maySee(actor, link))
                  // Earlier releases entered a tag in whatever Unicode form it had.
                  .filter(_link -> !composed || entry.name().equals(Labels.composed(entry.name())))
                  .flatMap(link -> Tags.find(link.options().tags(), entry.name()));
          if (tag.isPresent() && tags.size() == limit) {
            return new Page<>(tags, after);
          }
          tag.ifPresent(tags::add);
          after =
              tag.isPresent()
                  ? IndexEntry.prefix(entry.name()) + CreationIndex.END
                  : entry.sortKey();
        }
      }
      if (page.next() == null) {
        return new Page<>(tags, null);
      }
    } while (!slice.isOver());
    return new Page<>(tags, after);
  }
}
