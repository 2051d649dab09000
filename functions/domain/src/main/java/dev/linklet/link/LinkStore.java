package dev.linklet.link;

import dev.linklet.code.LinkAddress;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The links of record.
 *
 * <p>A write that returns false may still have been applied: its reply can be lost, and its retry
 * then fails its own condition. Read the item again to find out.
 */
public interface LinkStore {

  /** Sees every write that has been acknowledged. */
  StoredLink read(LinkAddress address);

  /** What is stored at the addresses, in any order. Empty ones are left out. */
  List<StoredLink> readAll(Set<LinkAddress> addresses);

  /**
   * Writes {@code after} if the item is still at the revision of {@code before}. When both have the
   * same link, deleted or not, its spent visits and receipts stay as stored.
   */
  boolean replace(StoredLink before, StoredLink after);

  /**
   * Spends a visit and keeps its receipt under {@code name}, if a visit is left and both the
   * revision and the receipt of that name are still as in {@code stored}.
   */
  Optional<Receipt> spend(StoredLink stored, String name, int rule, Instant now);

  /**
   * Up to {@code limit} links, newest first, before a {@link Link#position}. The latest writes may
   * be missing.
   */
  Page<StoredLink> list(@Nullable String before, int limit);

  /** The same for deleted links. */
  Page<StoredLink> listDeleted(@Nullable String before, int limit);
}
