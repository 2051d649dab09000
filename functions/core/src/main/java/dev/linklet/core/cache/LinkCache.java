package dev.linklet.core.cache;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.StoredLink;
import java.time.Instant;
import java.util.Optional;

/** The cache that all instances share. No method fails: an outage reads as a miss. */
public interface LinkCache extends AutoCloseable {
  /** As the health route reports it. */
  enum State {
    OK,
    /** It answers reads but refuses writes, so its entries may be out of date. */
    READ_ONLY,
    DOWN,
    NONE
  }

  /** Why the cache fails, in words that anybody may be told. The log has the whole cause. */
  enum Fault {
    UNREACHABLE,
    TIMEOUT,
    CERTIFICATE,
    PASSWORD,
    PERMISSION,
    FULL,
    REPLICA,
    OTHER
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
        public Optional<Instant> writeThrough(
            LinkAddress address, CacheEntry entry, StoredLink replaced) {
          return Optional.empty();
        }

        @Override
        public Optional<Receipt> rememberVisit(String name, Receipt receipt) {
          return Optional.empty();
        }

        @Override
        public void warm(CacheEntry sample) {}

        @Override
        public void probe() {}

        @Override
        public State state() {
          return State.NONE;
        }

        @Override
        public Optional<Fault> fault() {
          return Optional.empty();
        }

        @Override
        public void close() {}
      };

  /** May return an entry that is no longer fresh. */
  Optional<CacheEntry> get(LinkAddress address);

  /**
   * Stores the entry unless a fresh one of a later revision is there. Where that is refused, an
   * entry of another revision is deleted. Skipped while the cache is down.
   */
  void fill(LinkAddress address, CacheEntry entry);

  /**
   * Like {@link #fill}, but tries even then: other instances may be serving the old entry.
   *
   * @param replaced what the store held before the change; for a change that is only confirmed,
   *     what it holds now
   * @return until when an old target may still open, if an open link's entry may have stayed. Past
   *     its first minute, such an entry is served only while the store is failing.
   */
  Optional<Instant> writeThrough(LinkAddress address, CacheEntry entry, StoredLink replaced);

  /** Gives the recent receipt of this name if there is one, and otherwise keeps this one. */
  Optional<Receipt> rememberVisit(String name, Receipt receipt);

  /** Connects, and runs the code that reads and writes such an entry, without storing anything. */
  void warm(CacheEntry sample);

  /** Tries a read and a write, so that {@link #state} is up to date. */
  void probe();

  /** As the latest read and the latest write found it. */
  State state();

  /** Present while the state is {@code READ_ONLY} or {@code DOWN}. */
  Optional<Fault> fault();

  /** Drops the connections and forgets past failures. The next call connects again. */
  @Override
  void close();
}
