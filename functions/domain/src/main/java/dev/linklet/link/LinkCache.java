package dev.linklet.link;

import dev.linklet.code.LinkAddress;
import java.util.Optional;

/** The cache that all instances share. No method fails: an outage reads as a miss. */
public interface LinkCache extends AutoCloseable {
  /** As the health route reports it. */
  enum State {
    OK,
    DOWN,
    NONE
  }

  /** For a service that runs without a cache. */
  LinkCache NONE =
      new LinkCache() {
        @Override
        public Optional<CacheEntry> get(LinkAddress address) {
          return Optional.empty();
        }

        @Override
        public void fill(LinkAddress address, CacheEntry entry) {}

        @Override
        public void writeThrough(LinkAddress address, CacheEntry entry) {}

        @Override
        public Optional<Receipt> rememberVisit(String name, Receipt receipt) {
          return Optional.empty();
        }

        @Override
        public void warm(CacheEntry sample) {}

        @Override
        public State state() {
          return State.NONE;
        }

        @Override
        public void close() {}
      };

  /** May return an entry that is no longer fresh. */
  Optional<CacheEntry> get(LinkAddress address);

  /**
   * Stores the entry unless a fresh one of a later revision is there. Skipped while the cache is
   * down.
   */
  void fill(LinkAddress address, CacheEntry entry);

  /** Like {@link #fill}, but tries even then: other instances may be serving the old entry. */
  void writeThrough(LinkAddress address, CacheEntry entry);

  /** Gives the recent receipt of this name if there is one, and otherwise keeps this one. */
  Optional<Receipt> rememberVisit(String name, Receipt receipt);

  /** Connects, and runs the code that reads and writes such an entry, without storing anything. */
  void warm(CacheEntry sample);

  /** As the latest call found it. */
  State state();

  /** Drops the connections and forgets past failures. The next call connects again. */
  @Override
  void close();
}
