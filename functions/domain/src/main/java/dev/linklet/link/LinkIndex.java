package dev.linklet.link;

import java.util.Collection;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The entries by which tags and campaigns find their links. Reads may miss the latest writes. */
public interface LinkIndex {
  /** {@code revision} is the link's revision that has these entries. */
  void add(Collection<IndexEntry> entries, long revision);

  /** Leaves an entry that was added again for a later revision. */
  void remove(IndexEntry entry, long revision);

  /** Removes all of a link's entries, also those that failed writes left behind. */
  void erase(UUID linkId);

  /** One name's entries before a position, newest first. {@code next} is only null or not. */
  Page<IndexEntry> newest(IndexEntry.Kind kind, String name, @Nullable String before, int limit);

  /** The entries of all tags after a sort key, in order. {@code next} is only null or not. */
  Page<IndexEntry> tagsAfter(String sortKey, int limit);
}
