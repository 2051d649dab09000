package dev.linklet.platform.rate;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;

/** Short-lived counts that all instances share. A lost reply may count one attempt twice. */
public record RateCounters(Table table) {
  private static final ItemKind COUNTER = new ItemKind("rate#", "rate", 1);

  /** Adds one and returns the new count. The counter is not needed after {@code endsAt}. */
  public long add(String name, Instant endsAt) {
    return table
        .update(key(name), new Update().add("count", 1).set(Schema.PURGE_AT, Item.ttl(endsAt)))
        .orElseThrow()
        .number("count");
  }

  public long read(String name) {
    return table.get(key(name)).map(item -> item.number("count")).orElse(0L);
  }

  private static Key key(String name) {
    return COUNTER.key(name);
  }
}
