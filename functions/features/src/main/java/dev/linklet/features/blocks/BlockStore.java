package dev.linklet.features.blocks;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import java.time.Instant;
import java.util.List;

/**
 * The hosts that admins have blocked. They share a partition, which instances read whole and
 * remember.
 */
public record BlockStore(Table table) {
  private static final ItemKind BLOCK = new ItemKind("blocks", "", 1);

  /** {@code host} is a pattern of a {@link HostList}. */
  public record Block(String host, Instant createdAt) {}

  /** In alphabetical order. */
  public List<Block> list() {
    return table.query(BLOCK.partition("")).stream()
        .map(item -> new Block(item.sortKey(), item.time("createdAt")))
        .toList();
  }

  public void add(Block block) {
    table.put(Item.at(BLOCK.key("", block.host())).with("createdAt", block.createdAt()));
  }

  public void remove(String host) {
    table.delete(BLOCK.key("", host));
  }
}
