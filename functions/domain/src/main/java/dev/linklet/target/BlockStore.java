package dev.linklet.target;

import java.time.Instant;
import java.util.List;

/** The hosts that admins have blocked. */
public interface BlockStore {
  /** {@code host} is a pattern of a {@link HostList}. */
  record Block(String host, Instant createdAt) {}

  /** In alphabetical order. */
  List<Block> list();

  void add(Block block);

  void remove(String host);
}
