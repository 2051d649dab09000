package dev.linklet.dynamo;

import dev.linklet.code.CodeCounter;
import dev.linklet.text.RandomText;

/** One atomic counter for each code space. A lost reply wastes a block of ids and repeats none. */
public record DynamoCodeCounter(Table table) implements CodeCounter {
  @Override
  public Lease lease(String space, int count) {
    Item counter =
        table
            .update(
                ItemKind.CODE_COUNTER.key(space),
                new Expression().add("leased", count).setIfAbsent("key", RandomText.base62(43)))
            .orElseThrow();
    return new Lease(counter.number("leased") - count, counter.text("key"));
  }
}
