package dev.linklet.contract.report;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Counts by name. */
public final class Breakdown {
  public static final String OTHER = "other";

  private final Map<String, Long> counts = new HashMap<>();

  public void add(String name, long count) {
    counts.merge(name, count, Long::sum);
  }

  public Map<String, Long> counts() {
    return Map.copyOf(counts);
  }

  /** The largest rows in order, then the rest as one. */
  public Map<String, Long> top(int limit) {
    var top = new LinkedHashMap<String, Long>();
    counts.entrySet().stream()
        .filter(row -> !row.getKey().equals(OTHER))
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEachOrdered(
            row -> top.merge(top.size() < limit ? row.getKey() : OTHER, row.getValue(), Long::sum));
    if (counts.containsKey(OTHER)) {
      top.merge(OTHER, counts.get(OTHER), Long::sum);
    }
    return top;
  }
}
