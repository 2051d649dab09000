package dev.linklet.insights.migrations;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.files.TallyRow;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.item.LinkItem;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.clicks.ReleasedTotals;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.features.links.store.EarlierLinks;
import dev.linklet.features.links.store.HistoryStore;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the items that releases 1.0 and 2.0 counted in: all of them for the migration, and until it
 * ends, those that one question needs.
 */
public record ReleasedItems(Dependencies instance) {
  private static final ItemKind TALLY = new ItemKind("clicks#", "0", 1);
  private static final ItemKind SECRET_MARK = new ItemKind("clicks#", "secret", 1);
  private static final ItemKind CLICKED = new ItemKind("day#", "link#", 1);
  private static final ItemKind MADE = new ItemKind("day#", "created#", 1);

  /** The partitions that held nothing else. */
  private static final List<String> PARTITIONS = List.of("clicks#", "day#", "members#", "erased#");

  static boolean isOne(Item item) {
    return TotalStore.TOTAL.covers(item)
        ? ReleasedTotals.isOne(item)
        : PARTITIONS.stream().anyMatch(item.text(Schema.PARTITION_KEY)::startsWith);
  }

  /** The ids that campaigns' clicks were counted under, each with its campaign's. */
  Map<UUID, UUID> campaignsByPart() {
    var campaigns = new HashMap<UUID, UUID>();
    new CampaignStore(instance.table(), Workspace.DEFAULT)
        .ids()
        .forEach(id -> ReleasedTotals.partsOf(id).forEach(part -> campaigns.put(part, id)));
    return campaigns;
  }

  /** Takes any items of the table. Summaries and folded counters are copies, and give no rows. */
  ReleasedRows read(List<Item> items, Map<UUID, UUID> campaignsByPart) {
    var rows = new ReleasedRows(instance);
    addTallies(rows, items, campaignsByPart);
    for (Item item : items) {
      if (LinkItem.KIND.covers(item)) {
        rows.addLink(LinkItem.read(item));
      } else if (EarlierLinks.KIND.covers(item)) {
        rows.addLink(HistoryStore.original(item));
      } else if (TotalStore.TOTAL.covers(item)
          && ReleasedTotals.isOne(item)
          && !isPart(idOf(item))) {
        rows.addTotal(item, idOf(item));
      } else if (SECRET_MARK.covers(item)) {
        rows.addSecret(item);
      } else if (CLICKED.covers(item)) {
        rows.addClickedTarget(item, dayOf(item));
      } else if (MADE.covers(item)) {
        rows.addMade(item);
      }
    }
    Concurrently.forEach(
        items.stream().filter(CampaignStore.CAMPAIGN::covers).map(item -> item.id("id")).toList(),
        id -> rows.addCampaign(id, new ReleasedTotals(instance.table()).ofCampaign(id)));
    return rows;
  }

  List<TallyRow> tallies(List<Item> items, Map<UUID, UUID> campaignsByPart) {
    var rows = new ReleasedRows(instance);
    addTallies(rows, items, campaignsByPart);
    return rows.tallies();
  }

  /** A part that is no campaign's was left by a deleted one. */
  private static void addTallies(
      ReleasedRows rows, List<Item> items, Map<UUID, UUID> campaignsByPart) {
    items.stream()
        .filter(
            item ->
                TALLY.covers(item)
                    && (!isPart(idOf(item)) || campaignsByPart.containsKey(idOf(item))))
        .forEach(item -> rows.addTally(item, idOf(item), campaignsByPart.get(idOf(item))));
  }

  public ReleasedRows ofLink(UUID link, Instant start, Instant end) {
    var rows = new ReleasedRows(instance);
    instance.table().query(tallyRange(link, start, end), item -> rows.addTally(item, link, null));
    return rows;
  }

  public ReleasedRows ofCampaign(UUID campaignId, Instant start, Instant end) {
    var rows = new ReleasedRows(instance);
    Concurrently.forEach(
        ReleasedTotals.partsOf(campaignId),
        part ->
            instance
                .table()
                .query(
                    tallyRange(part, start, end), item -> rows.addTally(item, part, campaignId)));
    return rows;
  }

  public ReleasedRows ofDays(Set<LocalDate> days) {
    Table table = instance.table();
    List<KeyRange> partitions =
        days.stream()
            .flatMap(
                day ->
                    IntStream.range(0, Schema.SHARDS)
                        .mapToObj(shard -> CLICKED.partition(day + "#" + shard)))
            .toList();
    List<Item> items =
        Concurrently.map(partitions, table::query).stream().flatMap(List::stream).toList();
    ReleasedRows rows = read(items, Map.of());
    items.stream().filter(CLICKED::covers).forEach(item -> rows.addDayCounts(item, dayOf(item)));

    List<Item> entries =
        items.stream()
            .flatMap(
                item -> MADE.covers(item) ? item.nestedList("created").stream() : Stream.of(item))
            .toList();
    new LinkStore(table, Workspace.DEFAULT)
        .readAll(
            entries.stream()
                .flatMap(entry -> LinkAddress.parseKey(entry.text("code")).stream())
                .collect(toSet()))
        .forEach(rows::addLink);
    table
        .getAll(entries.stream().map(entry -> SECRET_MARK.key(entry.id("id"))).distinct().toList())
        .forEach(rows::addSecret);
    return rows;
  }

  /** A tally's sort key begins with its quarter of an hour since 1970, in nine digits. */
  private static KeyRange tallyRange(UUID id, Instant start, Instant end) {
    Function<Instant, String> quarter =
        time -> String.format(Locale.ROOT, "%09d", Math.max(0, time.getEpochSecond() / 900));
    return TALLY.partition(id).between(quarter.apply(start), quarter.apply(end));
  }

  private static UUID idOf(Item item) {
    return UUID.fromString(TALLY.nameOf(item));
  }

  /** A link's id is random, and a part's is made from a name. */
  private static boolean isPart(UUID id) {
    return id.version() == 3;
  }

  private static LocalDate dayOf(Item item) {
    return LocalDate.parse(CLICKED.nameOf(item).split("#", 2)[0]);
  }
}
