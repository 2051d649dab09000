package dev.linklet.features.links.codes;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.text.RandomText;

/** Hands out ids that nobody else gets. A lost reply wastes a block of ids and repeats none. */
public record CodeCounter(Table table) {
  private static final ItemKind COUNTER = new ItemKind("counter#", "counter", 1);

  /**
   * Ids from {@code first} on, and the permutation key, which is the same in every lease of a
   * space.
   */
  public record Lease(long first, String key) {}

  /** Takes the next {@code count} ids of the named code space, which counts from zero. */
  public Lease lease(String space, int count) {
    Item counter =
        table
            .update(
                COUNTER.key(space),
                new Update().add("leased", count).setIfAbsent("key", RandomText.base62(43)))
            .orElseThrow();
    return new Lease(counter.number("leased") - count, counter.text("key"));
  }
}
