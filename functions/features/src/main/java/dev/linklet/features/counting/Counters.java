package dev.linklet.features.counting;

import static dev.linklet.platform.table.Condition.absentOrAtMost;

import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Update;

/**
 * The counters of a day item or a total. They are copies that are only ever raised, so a repeated
 * or late write is harmless.
 */
final class Counters {
  static final String PREFIX = "n:";

  private Counters() {}

  static Update raise(String counter, long count) {
    return raise(new Update(), counter, count);
  }

  static Update raise(Update change, String counter, long count) {
    return change.when(absentOrAtMost(PREFIX + counter, count)).set(PREFIX + counter, count);
  }

  static long sum(Item item) {
    return item.numbers(PREFIX).values().stream().mapToLong(Long::longValue).sum();
  }
}
