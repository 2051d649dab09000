package dev.linklet.redirect.visit;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A map that forgets its least recently used entry when it is full. Callers do their own locking.
 */
final class RecentlyUsed<K, V> extends LinkedHashMap<K, V> {
  private final int capacity;

  RecentlyUsed(int capacity) {
    super(16, 0.75f, true);
    this.capacity = capacity;
  }

  @Override
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return size() > capacity;
  }
}
