package dev.linklet.local.memory;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.link.IndexEntry;
import dev.linklet.link.LinkIndex;
import dev.linklet.link.Page;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Index entries in sorted maps. Nothing is purged, so a link needs only one for each name. */
final class MemoryLinkIndex implements LinkIndex {
  private record Held(IndexEntry entry, long revision) {}

  private final Map<IndexEntry.Kind, NavigableMap<String, Held>> lists = new ConcurrentHashMap<>();

  @Override
  public void add(Collection<IndexEntry> entries, long revision) {
    entries.forEach(entry -> of(entry.kind()).put(entry.sortKey(), new Held(entry, revision)));
  }

  @Override
  public void remove(IndexEntry entry, long revision) {
    of(entry.kind())
        .computeIfPresent(
            entry.sortKey(), (_key, held) -> held.revision() <= revision ? null : held);
  }

  @Override
  public Page<IndexEntry> newest(
      IndexEntry.Kind kind, String name, @Nullable String before, int limit) {
    String prefix = IndexEntry.prefix(name);
    return MemoryPages.first(
            of(kind)
                .subMap(prefix, true, prefix + requireNonNullElse(before, IndexEntry.END), false)
                .descendingMap(),
            limit)
        .map(Held::entry);
  }

  @Override
  public Page<IndexEntry> tagsAfter(String sortKey, int limit) {
    return MemoryPages.first(of(IndexEntry.Kind.TAG).tailMap(sortKey, false), limit)
        .map(Held::entry);
  }

  @Override
  public void erase(UUID linkId) {
    lists
        .values()
        .forEach(list -> list.values().removeIf(held -> held.entry().linkId().equals(linkId)));
  }

  private NavigableMap<String, Held> of(IndexEntry.Kind kind) {
    return lists.computeIfAbsent(kind, _kind -> new ConcurrentSkipListMap<>());
  }
}
