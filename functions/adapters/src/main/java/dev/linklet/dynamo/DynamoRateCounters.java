package dev.linklet.dynamo;

import dev.linklet.access.RateCounters;
import java.time.Instant;

/** Rate counters in DynamoDB, so that limits hold with no cache or a failed one. */
public record DynamoRateCounters(Table table) implements RateCounters {
  @Override
  public long add(String name, Instant endsAt) {
    return table
        .update(key(name), new Expression().add("count", 1).set(Schema.PURGE_AT, Item.ttl(endsAt)))
        .orElseThrow()
        .number("count");
  }

  @Override
  public long read(String name) {
    return table.get(key(name)).map(item -> item.number("count")).orElse(0L);
  }

  private static Item.Key key(String name) {
    return ItemKind.RATE_COUNTER.key(name);
  }
}
