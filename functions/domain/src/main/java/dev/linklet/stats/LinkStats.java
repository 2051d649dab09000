package dev.linklet.stats;

import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One link's clicks over some days. */
public final class LinkStats {
  private static final int ROWS_SHOWN = 50;
  private static final int ROWS_ADDED_UP = 10_000;

  private final Days range;
  private final SortedMap<LocalDate, Long> days = new TreeMap<>();
  private final Map<Dimension, Breakdown> breakdowns = new EnumMap<>(Dimension.class);
  private long botClicks;

  public LinkStats(Days range) {
    this.range = range;
    range.first().datesUntil(range.last().plusDays(1)).forEach(date -> days.put(date, 0L));
  }

  public void add(Tally tally) {
    days.merge(
        LocalDate.ofInstant(tally.quarter().start(), range.zone()), tally.clicks(), Long::sum);
    botClicks += tally.botClicks();
    tally.breakdowns().forEach((dimension, counts) -> counts.forEach(of(dimension)::add));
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

  public Map<String, Long> breakdown(Dimension dimension) {
    return of(dimension).top(ROWS_SHOWN);
  }

  private Breakdown of(Dimension dimension) {
    return breakdowns.computeIfAbsent(dimension, _dimension -> new Breakdown(ROWS_ADDED_UP));
  }
}
