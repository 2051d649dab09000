package dev.linklet.platform.table;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What must be true of an item for a write to be applied. A comparison with an absent attribute is
 * false.
 */
public sealed interface Condition {

  /** How an attribute stands to a value. */
  enum Comparison {
    EQUAL,
    BELOW,
    AT_MOST,
    ABOVE
  }

  /** Holds if the comparison does or, when {@code negated}, unless it does. */
  record Compare(String name, Comparison comparison, Object value, boolean negated)
      implements Condition {
    public Compare {
      value = Item.stored(value);
    }
  }

  /** Holds if the attribute is there or, when {@code negated}, unless it is. */
  record Has(String name, boolean negated) implements Condition {}

  record All(List<Condition> parts) implements Condition {}

  record Any(List<Condition> parts) implements Condition {}

  default Condition and(Condition other) {
    return new All(List.of(this, other));
  }

  static Condition always() {
    return new All(List.of());
  }

  static Condition equal(String name, Object value) {
    return new Compare(name, Comparison.EQUAL, value, false);
  }

  static Condition below(String name, Object value) {
    return new Compare(name, Comparison.BELOW, value, false);
  }

  static Condition atMost(String name, Object value) {
    return new Compare(name, Comparison.AT_MOST, value, false);
  }

  static Condition above(String name, Object value) {
    return new Compare(name, Comparison.ABOVE, value, false);
  }

  static Condition absent(String name) {
    return new Has(name, true);
  }

  static Condition absentOrNot(String name, Object value) {
    return new Compare(name, Comparison.EQUAL, value, true);
  }

  static Condition absentOrAtMost(String name, Object value) {
    return new Compare(name, Comparison.ABOVE, value, true);
  }

  /** Holds while the attribute is as it was read; null stands for absent. */
  static Condition still(String name, @Nullable Object value) {
    return value == null ? absent(name) : equal(name, value);
  }

  /** Keeps an update from making an item that is not there. */
  static Condition itemExists() {
    return new Has(Schema.PARTITION_KEY, false);
  }

  /**
   * Holds unless the item is there and will be kept beyond {@code purgeAt}; null stands for never.
   */
  static Condition notKeptBeyond(@Nullable Instant purgeAt) {
    return purgeAt == null
        ? always()
        : new Any(
            List.of(
                absent(Schema.PARTITION_KEY), atMost(Schema.PURGE_AT, purgeAt.getEpochSecond())));
  }
}
