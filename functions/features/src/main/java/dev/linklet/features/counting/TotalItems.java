package dev.linklet.features.counting;

import static dev.linklet.platform.table.Condition.above;
import static dev.linklet.platform.table.Condition.absentOrAtMost;
import static dev.linklet.platform.table.Condition.still;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each link's clicks of all time: a counter for each recent day and target, the sum of the earlier
 * ones, and the times of its first and last click.
 *
 * <p>An earlier counter is folded: copied to its month's item, then moved into the sum by one
 * write. So the sum holds the month item's count for each counter that is not in the total itself,
 * and nothing for one that is. A late click takes its counter out of the sum again.
 */
record TotalItems(Table table) {
  private static final ItemKind TOTAL = new ItemKind("clicks#", "total", 1);
  private static final ItemKind MONTH = new ItemKind("clicks#", "month#", 1);

  private static final String FIRST = "first";
  private static final String LAST = "last";
  private static final String ERASED = "erased";

  /** It has a counter's prefix, so that a reader of version 1 adds it in too. */
  private static final String FOLDED = Counters.PREFIX + "folded";

  private static final String FOLDED_THROUGH = "through";
  private static final String FOLDS = "folds";

  private static final int HASH_LENGTH = 8;
  private static final int DAYS_KEPT = 2;
  private static final int MOST_DAYS = 4;

  /** An expression has room for only so many. */
  private static final int FOLDED_AT_ONCE = 31;

  private static final int ROUNDS = 50;

  /**
   * Gives the item as it is afterwards. {@code clicks} is the whole count of that day and target,
   * with the times of some of them.
   */
  Item raise(ClickKey link, LocalDate day, ClickTotal clicks, @Nullable Instant purgeAt) {
    Key key = TOTAL.key(link.linkId());
    String counter = day.toEpochDay() + TallyItem.targetHash(link);
    Instant first = requireNonNull(clicks.first());
    UnaryOperator<Update> timed =
        change ->
            change
                .set("id", link.linkId())
                .when(absentOrAtMost(LAST, requireNonNull(clicks.last()).toEpochMilli()))
                .set(LAST, clicks.last())
                .setIfAbsent(FIRST, first);
    // Clicks nearly always come in order, and then one write does it all.
    Item total =
        table
            .update(
                key,
                timed
                    .apply(Counters.raise(counter, clicks.clicks()))
                    .when(absentOrAtMost(FOLDED_THROUGH, day.toEpochDay() - 1))
                    .keepUntil(purgeAt))
            .orElseGet(
                () -> {
                  raiseOutOfOrder(link.linkId(), counter, clicks.clicks());
                  table.update(key, timed.apply(new Update()));
                  return table
                      .updateKeeping(key, purgeAt, () -> new Update().setIfAbsent(FIRST, first))
                      .orElseThrow();
                });
    return total.time(FIRST).isAfter(first)
        ? table.update(key, new Update().when(above(FIRST, first)).set(FIRST, first)).orElse(total)
        : total;
  }

  private void raiseOutOfOrder(UUID linkId, String counter, long count) {
    String name = Counters.PREFIX + counter;
    for (int round = 0; round < ROUNDS; round++) {
      Item total = get(linkId).orElseGet(Item::empty);
      long folded =
          total.has(name) || !isFolded(total, day(counter))
              ? 0
              : table
                  .get(monthKey(linkId, day(counter)))
                  .map(month -> month.numberOr(name, 0))
                  .orElse(0L);
      Update change =
          unchanged(total, List.of(name, FOLDS))
              .set(name, count)
              .set("id", linkId)
              .add(FOLDED, -folded);
      if (count <= total.numberOr(name, folded)
          || table.update(TOTAL.key(linkId), change).isPresent()) {
        return;
      }
    }
    throw StoreUnavailable.contended("A total");
  }

  /** The counters that are due to be folded next, all of one month. */
  static Map<String, Long> due(Item total) {
    NavigableMap<LocalDate, List<String>> days =
        counters(total).keySet().stream()
            .collect(groupingBy(TotalItems::day, TreeMap::new, toList()));
    if (days.size() <= MOST_DAYS) {
      return Map.of();
    }
    YearMonth month = YearMonth.from(days.firstKey());
    return days.entrySet().stream()
        .limit(days.size() - DAYS_KEPT)
        .filter(day -> YearMonth.from(day.getKey()).equals(month))
        .flatMap(day -> day.getValue().stream())
        .limit(FOLDED_AT_ONCE)
        .collect(toMap(counter -> counter, counter -> total.number(Counters.PREFIX + counter)));
  }

  /**
   * Gives the total afterwards; empty if another write came between, whose writer will fold
   * instead.
   */
  Optional<Item> fold(Item total, Map<String, Long> counters) {
    UUID linkId = total.id("id");
    LocalDate last =
        counters.keySet().stream()
            .map(TotalItems::day)
            .max(Comparator.naturalOrder())
            .orElseThrow();
    Supplier<Update> copy =
        () -> {
          var change = new Update();
          counters.forEach((counter, count) -> Counters.raise(change, counter, count));
          return change;
        };
    List<String> names =
        counters.keySet().stream().map(counter -> Counters.PREFIX + counter).toList();
    Update move =
        unchanged(total, Stream.concat(names.stream(), Stream.of(FOLDS, FIRST)).toList())
            .add(FOLDED, counters.values().stream().mapToLong(Long::longValue).sum())
            .add(FOLDS, 1)
            .set(FOLDED_THROUGH, Math.max(last.toEpochDay(), total.numberOr(FOLDED_THROUGH, 0)))
            .set(FIRST, total(total).first());
    names.forEach(name -> move.set(name, null));
    return table
        .updateKeeping(monthKey(linkId, last), total.purgeAt(), copy)
        .flatMap(_month -> table.update(TOTAL.key(linkId), move));
  }

  static boolean isFolded(Item total, LocalDate day) {
    return day.toEpochDay() <= total.numberOr(FOLDED_THROUGH, -1);
  }

  void markErased(UUID linkId) {
    table.update(
        TOTAL.key(linkId),
        new Update().set("id", linkId).set(ERASED, true).set(Schema.PURGE_AT, null));
  }

  static boolean isErased(Item total) {
    return total.flag(ERASED);
  }

  Optional<Item> get(UUID linkId) {
    return table.get(TOTAL.key(linkId));
  }

  Map<UUID, ClickTotal> read(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(TOTAL::key).toList()).stream()
        .collect(toMap(item -> item.id("id"), TotalItems::total));
  }

  /**
   * The first release kept no times, so the start of a click's day stands in for one that lies
   * outside the times kept.
   */
  private static ClickTotal total(Item item) {
    var total = new ClickTotal(Counters.sum(item), item.timeOrNull(FIRST), item.timeOrNull(LAST));
    for (String counter : counters(item).keySet()) {
      Instant start = QuarterHour.of(day(counter), 0).start();
      if (total.first() == null || !start.equals(total.first().truncatedTo(ChronoUnit.DAYS))) {
        total = total.plus(new ClickTotal(0, start, start));
      }
    }
    return total;
  }

  static LocalDate day(String counter) {
    return LocalDate.ofEpochDay(
        Long.parseLong(counter.substring(0, counter.length() - HASH_LENGTH)));
  }

  private static Map<String, Long> counters(Item total) {
    var counters = new HashMap<>(total.numbers(Counters.PREFIX));
    counters.remove(FOLDED.substring(Counters.PREFIX.length()));
    return counters;
  }

  private static Update unchanged(Item total, List<String> numbers) {
    var condition = new Update();
    numbers.forEach(
        name -> condition.when(still(name, total.has(name) ? total.number(name) : null)));
    return condition;
  }

  private static Key monthKey(UUID linkId, LocalDate day) {
    return MONTH.key(linkId, YearMonth.from(day).toString());
  }
}
