package dev.linklet.link;

import dev.linklet.code.LinkAddress;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The earlier revisions of links. Each is copied here before the write that replaces it, so a copy
 * is true whether or not that write lands.
 */
public interface HistoryStore {
  void add(StoredLink revision, @Nullable Instant purgeAt);

  /** Up to {@code limit} revisions below {@code before}, newest first. */
  List<StoredLink> before(UUID linkId, long before, int limit);

  /** Gives all of a link's revisions this end; null stands for never. */
  void keepUntil(UUID linkId, @Nullable Instant purgeAt);

  void erase(UUID linkId);

  /**
   * Keeps the last state of a link whose code is being taken, for as long as its item would have
   * lasted.
   */
  void addEarlierLink(StoredLink last);

  /** The last states of up to {@code limit} links that had this address, newest first. */
  List<StoredLink> earlierLinks(LinkAddress address, int limit);

  /**
   * The same for all addresses, newest first, before a {@link Link#position}. The latest writes may
   * be missing.
   */
  Page<StoredLink> listEarlierLinks(@Nullable String before, int limit);

  void removeEarlierLink(StoredLink last);
}
