package dev.linklet.dynamo;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickTotal;
import dev.linklet.stats.QuarterHour;
import dev.linklet.stats.Tally;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Each link's clicks of all time: a counter for each day and target, and the times of its first and
 * last click.
 */
record TotalItems(Table table) {
  private static final String FIRST = "first";
  private static final String LAST = "last";
  private static final String ERASED = "erased";
  private static final int HASH_LENGTH = 8;

  /**
   * Gives the item as it is afterwards. {@code dayClicks} is the whole count of the tally's day and
   * target.
   */
  Item raise(ClickKey link, Tally tally, long dayClicks, @Nullable Instant purgeAt) {
    Item.Key key = ItemKind.CLICK_TOTAL.key(link.linkId());
    Instant first = requireNonNull(tally.people().first());
    Instant last = requireNonNull(tally.people().last());
    Supplier<Expression> count =
        () ->
            Counters.raise(
                    tally.quarter().utcDay().toEpochDay() + TallyItem.targetHash(link), dayClicks)
                .set("id", link.linkId());
    // Clicks nearly always come in order, and then one write does it all.
    Optional<Item> atOnce =
        table.update(
            key,
            count
                .get()
                .whenNotKeptBeyond(purgeAt)
                .set(Schema.PURGE_AT, Item.ttl(purgeAt))
                .whenAbsentOrAtMost(LAST, last.toEpochMilli())
                .set(LAST, last)
                .setIfAbsent(FIRST, first));
    if (atOnce.isEmpty()) {
      table.updateKeeping(key, purgeAt, count);
      table.update(
          key,
          new Expression()
              .whenAbsentOrAtMost(LAST, last.toEpochMilli())
              .set(LAST, last)
              .setIfAbsent(FIRST, first));
    }
    if (atOnce.isEmpty() || atOnce.get().time(FIRST).isAfter(first)) {
      table.update(key, new Expression().when(FIRST, ">", first).set(FIRST, first));
    }
    return atOnce.or(() -> table.get(key)).orElseThrow();
  }

  void markErased(UUID linkId) {
    table.update(
        ItemKind.CLICK_TOTAL.key(linkId),
        new Expression().set("id", linkId).set(ERASED, true).set(Schema.PURGE_AT, null));
  }

  static boolean isErased(Item total) {
    return total.flag(ERASED);
  }

  Map<UUID, ClickTotal> read(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(ItemKind.CLICK_TOTAL::key).toList()).stream()
        .collect(toMap(item -> item.id("id"), TotalItems::total));
  }

  /**
   * Format 1 kept no times, so the start of a click's day stands in for one that lies outside the
   * times kept.
   */
  private static ClickTotal total(Item item) {
    var total = new ClickTotal(Counters.sum(item), item.timeOrNull(FIRST), item.timeOrNull(LAST));
    for (String counter : item.numbers(Counters.PREFIX).keySet()) {
      Instant start = QuarterHour.of(day(counter), 0).start();
      if (total.first() == null || !start.equals(total.first().truncatedTo(ChronoUnit.DAYS))) {
        total = total.plus(new ClickTotal(0, start, start));
      }
    }
    return total;
  }

  private static LocalDate day(String counter) {
    return LocalDate.ofEpochDay(
        Long.parseLong(counter.substring(0, counter.length() - HASH_LENGTH)));
  }
}
