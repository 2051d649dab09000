package dev.linklet.stats;

import java.util.Map;

/**
 * The clicks on one link and target in one quarter of an hour.
 *
 * @param revision how often it has been written; zero if never
 * @param counted the text of the {@link CountedRanges} of the visits counted here
 */
public record Tally(
    QuarterHour quarter,
    long revision,
    String counted,
    long clicks,
    long botClicks,
    Map<Dimension, Map<String, Long>> breakdowns) {
  public static Tally empty(QuarterHour quarter) {
    return new Tally(quarter, 0, "", 0, 0, Map.of());
  }

  public Map<String, Long> breakdown(Dimension dimension) {
    return breakdowns.getOrDefault(dimension, Map.of());
  }
}
