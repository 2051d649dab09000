package dev.linklet.features.counting;

import static dev.linklet.platform.table.Condition.itemExists;
import static dev.linklet.platform.table.Condition.notKeptBeyond;
import static java.util.stream.Collectors.joining;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened on each UTC day: a link's clicks by quarter, and the links that were made. */
record DayItems(Table table) {
  private static final ItemKind CLICKS = new ItemKind("day#", "link#", 1);
  private static final ItemKind CREATED = new ItemKind("day#", "created#", 1);
  private static final ItemKind CAMPAIGN_DAY = new ItemKind("clicks#", "day#", 1);
  private static final ItemKind ERASED_MARK = new ItemKind("erased#", "", 1);

  /** Keeps an item well under 400 KB even if every target is as long as allowed. */
  private static final int CREATED_PER_ITEM = 30;

  /**
   * The day's item; empty if it holds a higher count already. A campaign's is in no day's report.
   */
  Optional<Item> raise(ClickKey link, Tally tally) {
    LocalDate day = tally.quarter().utcDay();
    return table.updateKeeping(
        key(link, day),
        tally.purgeAt(),
        () ->
            Counters.raise(Integer.toString(tally.quarter().ofDay()), tally.clicks())
                .set("id", link.linkId())
                .set("code", link.address())
                .set("url", link.url()));
  }

  static Key key(ClickKey link, LocalDate day) {
    return link.isCampaignPart()
        ? CAMPAIGN_DAY.key(link.linkId(), day.toString())
        : key(link.linkId(), day, TallyItem.targetHash(link));
  }

  void removeTarget(Key dayKey) {
    table.update(dayKey, new Update().when(itemExists()).set("url", null));
  }

  void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt) {
    LocalDate day = QuarterHour.of(links.get(0).at()).utcDay();
    List<Item> items =
        Concurrently.chunks(links, CREATED_PER_ITEM).stream()
            .map(
                part -> {
                  String name =
                      Digests.sha256Hex(
                          part.stream()
                              .map(made -> made.link().id().toString())
                              .collect(joining()));
                  return Item.at(
                          CREATED.key(shard(day, Schema.shard(part.get(0).link().id())), name))
                      .with("created", part.stream().map(DayItems::entry).toList())
                      .purgedAt(purgeAt);
                })
            .toList();
    Concurrently.forEach(items, item -> table.put(item, notKeptBeyond(purgeAt)));
    // An erase leaves its mark before it looks for targets, so one of the two finds these.
    var erased = new HashSet<UUID>();
    table.query(ERASED_MARK.partition(day), mark -> erased.add(mark.id("id")));
    items.forEach(item -> removeTargets(item, erased));
  }

  void eraseCreated(UUID linkId, LocalDate day) {
    table.put(Item.at(ERASED_MARK.key(day, linkId.toString())).with("id", linkId));
    String prefix = CREATED.key(day).sort();
    Concurrently.forEach(
        partitions(day),
        partition ->
            table.query(
                partition.between(prefix, prefix + "~"),
                item -> removeTargets(item, Set.of(linkId))));
  }

  private void removeTargets(Item item, Set<UUID> linkIds) {
    List<Item> entries = item.nestedList("created");
    for (int i = 0; i < entries.size(); i++) {
      if (linkIds.contains(entries.get(i).id("id"))) {
        table.update(
            CREATED.keyOf(item),
            new Update().when(itemExists()).removeFromEntry("created", i, "url"));
      }
    }
  }

  void tell(Days days, DailyReportBuilder activity) {
    days.utcDays()
        .forEach(
            day ->
                Concurrently.forEach(
                    partitions(day),
                    partition ->
                        table.query(
                            partition,
                            item -> {
                              synchronized (activity) {
                                tell(item, day, days, activity);
                              }
                            })));
  }

  private static void tell(Item item, LocalDate day, Days days, DailyReportBuilder activity) {
    if (item.has("created")) {
      item.nestedList("created").stream()
          .filter(made -> days.contains(made.time("at")))
          .forEach(made -> activity.created(clickKey(made)));
    }
    item.numbers(Counters.PREFIX)
        .forEach(
            (ofDay, clicks) -> {
              if (days.contains(QuarterHour.of(day, Integer.parseInt(ofDay)).start())) {
                activity.clicked(clickKey(item), clicks);
              }
            });
  }

  private static Item entry(LinkEvent.Created made) {
    return Item.empty()
        .with("id", made.link().id())
        .with("code", ClickKey.of(made.link()).address())
        .with("url", made.link().url())
        .with("at", made.at());
  }

  private static ClickKey clickKey(Item item) {
    return new ClickKey(item.id("id"), item.text("code"), item.textOrNull("url"));
  }

  static Key key(UUID linkId, LocalDate day, String targetHash) {
    return CLICKS.key(shard(day, Schema.shard(linkId)), linkId + "#" + targetHash);
  }

  private static List<KeyRange> partitions(LocalDate day) {
    return IntStream.range(0, Schema.SHARDS)
        .mapToObj(shard -> CLICKS.partition(shard(day, shard)))
        .toList();
  }

  private static String shard(LocalDate day, int shard) {
    return day + "#" + shard;
  }
}
