package dev.linklet.contract.service;

import dev.linklet.target.BlockStore;
import java.time.Instant;
import java.util.List;

/** The blocked hosts. */
public record BlockList(List<Block> blocks) {
  /** One blocked host. */
  public record Block(String host, Instant createdAt) {
    public static Block of(BlockStore.Block block) {
      return new Block(block.host(), block.createdAt());
    }
  }
}
