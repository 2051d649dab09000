package dev.linklet.contract.service;

import java.time.Instant;
import java.util.List;

/** The blocked hosts. */
public record BlockList(List<Block> blocks) {
  /** One blocked host. */
  public record Block(String host, Instant createdAt) {}
}
