package dev.linklet.link;

import dev.linklet.code.Code;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The links of record.
 *
 * <p>A write that returns false may still have been applied: its reply can be lost, and its retry
 * then fails its own condition. Read the slot again to find out.
 */
public interface LinkStore {
  /**
   * Slots, newest link first, and the position to go on from; that is null after the oldest link.
   */
  record Page(List<StoredLink> slots, @Nullable String next) {}

  /** Sees every write that has been acknowledged. */
  StoredLink read(Code code);

  /** Those of the codes' slots in which anything is stored, in any order. */
  List<StoredLink> readAll(Set<Code> codes);

  /**
   * Writes {@code after} if the slot is still at the revision of {@code before}. When both hold the
   * same link, its spent visits and receipts stay as stored.
   */
  boolean replace(StoredLink before, StoredLink after);

  /**
   * Spends a visit and keeps {@code receipt}, if the slot is still at this revision, a visit is
   * left and the receipt is new.
   */
  boolean spend(StoredLink slot, String receipt, Instant now);

  /** Up to {@code limit} links before a {@link Link#position}. The latest writes may be missing. */
  Page list(@Nullable String before, int limit);
}
