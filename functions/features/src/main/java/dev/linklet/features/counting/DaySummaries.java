package dev.linklet.features.counting;

import static dev.linklet.platform.table.Condition.absentOrAtMost;
import static java.util.stream.Collectors.joining;

import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Lifetimes;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/**
 * A busy day's tallies in one item, which statistics read in their place. It keeps each quarter's
 * clicks, so days are still exact in every zone. Only a folded day gets one, and whoever writes a
 * tally of a folded day makes its summary again.
 */
record DaySummaries(Table table) {
  private static final ItemKind SUMMARY = new ItemKind("clicks#", "summary#", 1);

  /** Fewer tallies are as cheap to read as they are. */
  static final int FEWEST_TALLIES = 4;

  /** A day with more characters in its breakdowns is read from its tallies. */
  private static final int MOST_CHARACTERS = 80_000;

  private static final String QUARTERS = "quarters";

  void write(UUID linkId, LocalDate day) {
    var tallies = new ArrayList<Tally>();
    tallies(
        linkId, QuarterHour.of(day, 0), QuarterHour.of(day, QuarterHour.PER_DAY - 1), tallies::add);
    if (tallies.size() < FEWEST_TALLIES) {
      return;
    }
    // Revisions only grow, so their sum tells which of two summaries is the later.
    long revisions = tallies.stream().mapToLong(Tally::revision).sum();
    Item item =
        Item.at(SUMMARY.key(linkId, day.toString()))
            .with("day", day.toEpochDay())
            .with("revisions", revisions)
            .purgedAt(Lifetimes.longest(tallies.stream().map(Tally::purgeAt)));
    var clicks = new long[QuarterHour.PER_DAY];
    var breakdowns = new HashMap<String, Map<String, Long>>();
    for (Tally tally : tallies) {
      clicks[tally.quarter().ofDay()] += tally.clicks();
      tally
          .breakdowns()
          .forEach(
              (dimension, counts) ->
                  counts.forEach(
                      (name, count) ->
                          breakdowns
                              .computeIfAbsent(
                                  Values.spelling(dimension), _dimension -> new HashMap<>())
                              .merge(name, count, Long::sum)));
    }
    if (breakdowns.toString().length() <= MOST_CHARACTERS) {
      item.with(QUARTERS, LongStream.of(clicks).mapToObj(Long::toString).collect(joining(",")))
          .with("botClicks", tallies.stream().mapToLong(Tally::botClicks).sum());
      breakdowns.forEach(item::with);
    }
    table.put(item, absentOrAtMost("revisions", revisions));
  }

  /**
   * Reads the summaries of the UTC days that lie wholly in the range, and the tallies around them.
   */
  void read(UUID linkId, QuarterHour first, QuarterHour last, Consumer<Tally> each) {
    LocalDate firstDay = new QuarterHour(first.index() - 1).utcDay().plusDays(1);
    LocalDate lastDay = new QuarterHour(last.index() + 1).utcDay().minusDays(1);
    var summaries = new ArrayList<Item>();
    if (!firstDay.isAfter(lastDay)) {
      table.query(
          SUMMARY.partition(linkId).between(sortKey(firstDay), sortKey(lastDay)), summaries::add);
    }
    QuarterHour next = first;
    for (Item summary : summaries.stream().filter(item -> item.has(QUARTERS)).toList()) {
      LocalDate day = LocalDate.ofEpochDay(summary.number("day"));
      tallies(linkId, next, QuarterHour.of(day, -1), each);
      expand(summary, day, each);
      next = QuarterHour.of(day, QuarterHour.PER_DAY);
    }
    tallies(linkId, next, last, each);
  }

  private static void expand(Item summary, LocalDate day, Consumer<Tally> each) {
    each.accept(
        new Tally(
            QuarterHour.of(day, 0),
            0,
            "",
            ClickTotal.NONE,
            summary.number("botClicks"),
            TallyItem.breakdowns(summary),
            null));
    String[] clicks = summary.text(QUARTERS).split(",", -1);
    for (int ofDay = 0; ofDay < clicks.length; ofDay++) {
      each.accept(
          new Tally(
              QuarterHour.of(day, ofDay),
              0,
              "",
              new ClickTotal(Long.parseLong(clicks[ofDay]), null, null),
              0,
              Map.of(),
              null));
    }
  }

  private void tallies(UUID linkId, QuarterHour first, QuarterHour last, Consumer<Tally> each) {
    if (first.index() <= last.index()) {
      table.query(
          TallyItem.between(linkId, first, last), item -> each.accept(TallyItem.read(item)));
    }
  }

  private static String sortKey(LocalDate day) {
    return SUMMARY.key("", day.toString()).sort();
  }
}
