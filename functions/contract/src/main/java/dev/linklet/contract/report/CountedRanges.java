package dev.linklet.contract.report;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.link.Serial;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Which of a link's visits have been counted.
 *
 * <p>Each writer numbers a link's visits consecutively, so any number of them folds into a range or
 * two for each writer. That makes counting exact however the lines are repeated, reordered or
 * regrouped.
 */
public final class CountedRanges {
  /** For each writer, the first number of each range and its last. */
  private final Map<String, NavigableMap<Long, Long>> ranges = new TreeMap<>();

  /** False if the visit was already there. */
  public boolean add(Serial serial) {
    NavigableMap<Long, Long> seen = of(serial.writer());
    long number = serial.number();
    Map.Entry<Long, Long> before = seen.floorEntry(number);
    if (before != null && before.getValue() >= number) {
      return false;
    }
    long first = before != null && before.getValue() == number - 1 ? before.getKey() : number;
    seen.put(first, requireNonNullElse(seen.remove(number + 1), number));
    return true;
  }

  private NavigableMap<Long, Long> of(String writer) {
    return ranges.computeIfAbsent(writer, _writer -> new TreeMap<>());
  }

  @Override
  public String toString() {
    return ranges.toString();
  }
}
