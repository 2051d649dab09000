package dev.linklet.local.memory;

import dev.linklet.link.Page;
import java.util.ArrayList;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/** Pages of sorted maps. */
final class MemoryPages {
  private MemoryPages() {}

  /** The cursor is the page's last key. */
  static <T> Page<T> first(NavigableMap<String, T> sorted, int limit) {
    var items = new ArrayList<T>();
    String last = null;
    for (Map.Entry<String, T> entry : sorted.entrySet()) {
      if (items.size() == limit) {
        return new Page<>(items, last);
      }
      items.add(entry.getValue());
      last = entry.getKey();
    }
    return new Page<>(items, null);
  }

  /** {@code before} is null for the first page. */
  static <T> Page<T> newest(
      NavigableMap<String, T> byPosition, @Nullable String before, int limit) {
    return first(
        (before == null ? byPosition : byPosition.headMap(before, false)).descendingMap(), limit);
  }
}
