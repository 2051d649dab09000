package dev.linklet.insights.statistics;

import dev.linklet.contract.report.Breakdown;
import dev.linklet.contract.report.Dimension;
import dev.linklet.core.rule.Rules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The clicks of one link or campaign over some days. */
public final class LinkStats {
  private static final int ROWS_SHOWN = 50;

  private final Days range;
  private final SortedMap<LocalDate, Long> days = new TreeMap<>();
  private final NavigableMap<Instant, Long> hours = new TreeMap<>();
  private final Map<Dimension, Breakdown> breakdowns = new EnumMap<>(Dimension.class);
  private long botClicks;

  public LinkStats(Days range, boolean byHour) {
    this.range = range;
    range.first().datesUntil(range.last().plusDays(1)).forEach(date -> days.put(date, 0L));
    if (byHour) {
      Stream.iterate(range.start(), range::contains, hour -> hour.plus(Duration.ofHours(1)))
          .forEach(hour -> hours.put(hour, 0L));
    }
  }

  /**
   * Every zone's days and hours begin on a quarter of an hour, so quarters add up to them exactly.
   */
  void addQuarter(Instant start, long people, long bots) {
    days.merge(LocalDate.ofInstant(start, range.zone()), people, Long::sum);
    Optional.ofNullable(hours.floorKey(start))
        .ifPresent(hour -> hours.merge(hour, people, Long::sum));
    botClicks += bots;
  }

  void addName(Dimension dimension, String name, long clicks) {
    of(dimension).add(name, clicks);
  }

  public long clicks() {
    return days.values().stream().mapToLong(Long::longValue).sum();
  }

  public long botClicks() {
    return botClicks;
  }

  /** Every day of the range, those without clicks too. */
  public SortedMap<LocalDate, Long> days() {
    return Collections.unmodifiableSortedMap(days);
  }

  /** Every hour of the range by its start, if they were asked for. */
  public SortedMap<Instant, Long> hours() {
    return Collections.unmodifiableSortedMap(hours);
  }

  /** Whether any click met a rule. */
  public boolean hasRules() {
    return !of(Dimension.RULES).counts().isEmpty();
  }

  /** Counts the clicks of all rules but these among the other ones. */
  public void hideRulesExcept(Set<String> shown) {
    var rules = new Breakdown();
    of(Dimension.RULES)
        .counts()
        .forEach((name, count) -> rules.add(shown.contains(name) ? name : Breakdown.OTHER, count));
    breakdowns.put(Dimension.RULES, rules);
  }

  public Map<String, Long> breakdown(Dimension dimension) {
    var rows = new LinkedHashMap<>(of(dimension).top(ROWS_SHOWN));
    long unnamed = clicks() - rows.values().stream().mapToLong(Long::longValue).sum();
    if (dimension == Dimension.RULES && unnamed > 0) {
      rows.put(Rules.DEFAULT_NAME, unnamed);
    }
    return rows;
  }

  private Breakdown of(Dimension dimension) {
    return breakdowns.computeIfAbsent(dimension, _dimension -> new Breakdown());
  }
}
