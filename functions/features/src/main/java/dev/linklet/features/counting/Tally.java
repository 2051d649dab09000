package dev.linklet.features.counting;

import dev.linklet.contract.report.Dimension;
import dev.linklet.core.link.ClickTotal;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The clicks on one link and target in one quarter of an hour.
 *
 * @param revision how often it has been written; zero if never
 * @param counted the text of the {@link CountedRanges} of the visits counted here
 * @param purgeAt when it is no longer needed; null for never
 */
public record Tally(
    QuarterHour quarter,
    long revision,
    String counted,
    ClickTotal people,
    long botClicks,
    Map<Dimension, Map<String, Long>> breakdowns,
    @Nullable Instant purgeAt) {
  public static Tally empty(QuarterHour quarter) {
    return new Tally(quarter, 0, "", ClickTotal.NONE, 0, Map.of(), Instant.EPOCH);
  }

  public long clicks() {
    return people.clicks();
  }

  public Map<String, Long> breakdown(Dimension dimension) {
    return breakdowns.getOrDefault(dimension, Map.of());
  }
}
