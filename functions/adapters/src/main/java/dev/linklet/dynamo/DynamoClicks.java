package dev.linklet.dynamo;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.event.LinkEvent;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.Days;
import dev.linklet.stats.Dimension;
import dev.linklet.stats.QuarterHour;
import dev.linklet.stats.Tally;
import dev.linklet.text.Digests;
import dev.linklet.text.Values;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The counters in DynamoDB, without transactions. A tally holds its counts and its counted in one
 * item; the day items and totals are copies that are only ever raised. docs/architecture.md has the
 * layout.
 */
public record DynamoClicks(Table table) implements ClickStore {
  private static final String COUNT_PREFIX = "n:";

  /** Keeps an item well under 400 KB even if every target is as long as allowed. */
  private static final int CREATED_PER_ITEM = 50;

  @Override
  public Tally read(ClickKey link, QuarterHour quarter) {
    return table
        .get(tallyKey(link, quarter))
        .map(DynamoClicks::tally)
        .orElseGet(() -> Tally.empty(quarter));
  }

  @Override
  public boolean replace(ClickKey link, Tally tally) {
    Item item =
        Item.at(tallyKey(link, tally.quarter()))
            .with("quarter", tally.quarter().index())
            .with("revision", tally.revision())
            .with("ledger", tally.counted())
            .with("clicks", tally.clicks())
            .with("botClicks", tally.botClicks())
            .with(Schema.PURGE_AT, Item.ttl(tally.purgeAt()));
    for (Dimension dimension : Dimension.values()) {
      item.with(Values.spelling(dimension), tally.breakdown(dimension));
    }
    return table.put(
        item,
        new Expression()
            .whenStill("revision", tally.revision() == 1 ? null : tally.revision() - 1));
  }

  @Override
  public void rollUp(ClickKey link, Tally tally) {
    LocalDate day = tally.quarter().utcDay();
    var dayKey =
        ItemKind.DAY_CLICKS.key(
            dayShard(day, Schema.shard(link.linkId())), link.linkId() + "#" + targetHash(link));
    // If a higher count is there already, whoever wrote it also carries it on to the total.
    table
        .updateKeeping(
            dayKey,
            tally.purgeAt(),
            () ->
                raise(Integer.toString(tally.quarter().ofDay()), tally.clicks())
                    .set("id", link.linkId())
                    .set("code", link.address())
                    .set("url", link.url()))
        .ifPresent(
            item ->
                table.updateKeeping(
                    totalKey(link.linkId()),
                    item.purgeAt(),
                    () ->
                        raise(day.toEpochDay() + targetHash(link), sum(item))
                            .set("id", link.linkId())));
  }

  private static Expression raise(String counter, long count) {
    return new Expression()
        .whenAbsentOrAtMost(COUNT_PREFIX + counter, count)
        .set(COUNT_PREFIX + counter, count);
  }

  @Override
  public void markSecret(UUID linkId) {
    table.put(Item.at(ItemKind.SECRET_MARK.key(linkId)).with("id", linkId), new Expression());
  }

  @Override
  public Set<UUID> markedSecret(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(ItemKind.SECRET_MARK::key).toList()).stream()
        .map(item -> item.id("id"))
        .collect(toSet());
  }

  @Override
  public void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt) {
    for (int from = 0; from < links.size(); from += CREATED_PER_ITEM) {
      List<LinkEvent.Created> part =
          links.subList(from, Math.min(links.size(), from + CREATED_PER_ITEM));
      LinkEvent.Created first = part.get(0);
      String name =
          Digests.sha256Hex(
              part.stream().map(made -> made.link().id().toString()).collect(joining()));
      var key =
          ItemKind.DAY_CREATED.key(
              dayShard(QuarterHour.of(first.at()).utcDay(), Schema.shard(first.link().id())), name);
      table.put(
          Item.at(key)
              .with("created", part.stream().map(DynamoClicks::entry).toList())
              .with(Schema.PURGE_AT, Item.ttl(purgeAt)),
          new Expression().whenNotKeptBeyond(purgeAt));
    }
  }

  private static Item entry(LinkEvent.Created made) {
    return new Item(new HashMap<>())
        .with("id", made.link().id())
        .with("code", made.link().address().key())
        .with("url", made.link().url())
        .with("at", made.at());
  }

  @Override
  public Map<UUID, Long> totals(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(DynamoClicks::totalKey).toList()).stream()
        .collect(toMap(item -> item.id("id"), DynamoClicks::sum));
  }

  @Override
  public void tallies(UUID linkId, Days days, Consumer<Tally> each) {
    if (days.isEmpty()) {
      return;
    }
    var keys =
        new Expression()
            .when(Schema.PARTITION_KEY, "=", ItemKind.TALLY.partition(linkId))
            .whenBetween(
                Schema.SORT_KEY, sortable(days.firstQuarter()), sortable(days.lastQuarter()) + "~");
    table.query(keys, item -> each.accept(tally(item)));
  }

  @Override
  public void activity(Days days, Activity activity) {
    days.utcDays()
        .forEach(
            day -> {
              for (int shard = 0; shard < Schema.SHARDS; shard++) {
                table.query(
                    new Expression()
                        .when(
                            Schema.PARTITION_KEY,
                            "=",
                            ItemKind.DAY_CLICKS.partition(dayShard(day, shard))),
                    item -> tell(item, day, days, activity));
              }
            });
  }

  private static void tell(Item item, LocalDate day, Days days, Activity activity) {
    if (item.has("created")) {
      item.nestedList("created").stream()
          .filter(made -> days.contains(made.time("at")))
          .forEach(made -> activity.created(tracked(made)));
    }
    item.numbers(COUNT_PREFIX)
        .forEach(
            (ofDay, clicks) -> {
              if (days.contains(QuarterHour.of(day, Integer.parseInt(ofDay)).start())) {
                activity.clicked(tracked(item), clicks);
              }
            });
  }

  private static ClickKey tracked(Item item) {
    return new ClickKey(item.id("id"), item.text("code"), item.textOrNull("url"));
  }

  private static Tally tally(Item item) {
    Map<Dimension, Map<String, Long>> breakdowns =
        Stream.of(Dimension.values())
            .collect(
                toMap(
                    dimension -> dimension,
                    dimension -> item.nested(Values.spelling(dimension)).numbers("")));
    return new Tally(
        new QuarterHour(item.number("quarter")),
        item.number("revision"),
        item.text("ledger"),
        item.number("clicks"),
        item.number("botClicks"),
        breakdowns,
        item.purgeAt());
  }

  private static long sum(Item item) {
    return item.numbers(COUNT_PREFIX).values().stream().mapToLong(Long::longValue).sum();
  }

  private static Item.Key tallyKey(ClickKey link, QuarterHour quarter) {
    return ItemKind.TALLY.key(link.linkId(), sortable(quarter) + "#" + targetHash(link));
  }

  private static Item.Key totalKey(UUID linkId) {
    return ItemKind.CLICK_TOTAL.key(linkId);
  }

  private static String dayShard(LocalDate day, int shard) {
    return day + "#" + shard;
  }

  private static String sortable(QuarterHour quarter) {
    return String.format(Locale.ROOT, "%09d", quarter.index());
  }

  private static String targetHash(ClickKey link) {
    return Digests.sha256Hex(requireNonNullElse(link.url(), "")).substring(0, 8);
  }
}
