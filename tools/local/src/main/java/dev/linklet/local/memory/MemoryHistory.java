package dev.linklet.local.memory;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Earlier revisions in a map, from which nothing is purged. */
final class MemoryHistory implements HistoryStore {
  private final Map<UUID, NavigableMap<Long, StoredLink>> revisions = new ConcurrentHashMap<>();

  private final Map<LinkAddress, NavigableMap<Long, StoredLink>> earlier =
      new ConcurrentHashMap<>();

  @Override
  public void addEarlierLink(StoredLink last) {
    earlier
        .computeIfAbsent(last.address(), _address -> new ConcurrentSkipListMap<>())
        .put(last.revision(), last);
  }

  @Override
  public List<StoredLink> earlierLinks(LinkAddress address, int limit) {
    return earlier.getOrDefault(address, new TreeMap<>()).descendingMap().values().stream()
        .limit(limit)
        .toList();
  }

  @Override
  public Page<StoredLink> listEarlierLinks(@Nullable String before, int limit) {
    var byPosition = new TreeMap<String, StoredLink>();
    earlier
        .values()
        .forEach(
            links ->
                links
                    .values()
                    .forEach(last -> byPosition.put(last.requireLink().position(), last)));
    return MemoryPages.newest(byPosition, before, limit);
  }

  @Override
  public void removeEarlierLink(StoredLink last) {
    earlier.getOrDefault(last.address(), new TreeMap<>()).remove(last.revision());
  }

  @Override
  public void add(StoredLink revision, @Nullable Instant purgeAt) {
    revisions
        .computeIfAbsent(revision.requireLink().id(), _id -> new ConcurrentSkipListMap<>())
        .put(revision.revision(), revision);
  }

  @Override
  public List<StoredLink> before(UUID linkId, long before, int limit) {
    return revisions
        .getOrDefault(linkId, new TreeMap<>())
        .headMap(before, false)
        .descendingMap()
        .values()
        .stream()
        .limit(limit)
        .toList();
  }

  @Override
  public void keepUntil(UUID linkId, @Nullable Instant purgeAt) {}

  @Override
  public void erase(UUID linkId) {
    revisions.remove(linkId);
  }
}
