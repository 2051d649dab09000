package dev.linklet.dynamo;

/**
 * The counters of a day item or a total. They are copies that are only ever raised, so a repeated
 * or late write is harmless.
 */
final class Counters {
  static final String PREFIX = "n:";

  private Counters() {}

  static Expression raise(String counter, long count) {
    return raise(new Expression(), counter, count);
  }

  static Expression raise(Expression change, String counter, long count) {
    return change.whenAbsentOrAtMost(PREFIX + counter, count).set(PREFIX + counter, count);
  }

  static long sum(Item item) {
    return item.numbers(PREFIX).values().stream().mapToLong(Long::longValue).sum();
  }
}
