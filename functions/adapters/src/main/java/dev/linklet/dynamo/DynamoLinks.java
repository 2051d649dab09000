package dev.linklet.dynamo;

import static java.util.Objects.requireNonNull;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The links in DynamoDB. */
public record DynamoLinks(Table table) implements LinkStore {
  /** A write is billed by the size of its item, so only the latest receipts are kept. */
  private static final int RECEIPTS_KEPT = 64;

  private static final Duration RECEIPT_LIFE = Duration.ofMinutes(1);
  private static final int RECEIPTS_DROPPED_AT_ONCE = 100;

  @Override
  public StoredLink read(LinkAddress address) {
    return table
        .get(LinkItem.key(address))
        .map(LinkItem::read)
        .orElseGet(() -> StoredLink.empty(address));
  }

  @Override
  public List<StoredLink> readAll(Set<LinkAddress> addresses) {
    return table.getAll(addresses.stream().map(LinkItem::key).toList()).stream()
        .map(LinkItem::read)
        .toList();
  }

  @Override
  public boolean replace(StoredLink before, StoredLink after) {
    var change =
        new Expression()
            .whenStill(LinkItem.REVISION, before.revision() == 0 ? null : before.revision());
    if (after.link() == null || !before.holds(after.link().id())) {
      return table.put(LinkItem.write(after), change);
    }
    LinkItem.editable(after).forEach(change::set);
    return table.update(LinkItem.key(after.address()), change).isPresent();
  }

  @Override
  public boolean spend(StoredLink stored, String receipt, Instant now) {
    var change =
        new Expression()
            .when(LinkItem.REVISION, "=", stored.revision())
            .when(
                LinkItem.VISITS,
                "<",
                requireNonNull(stored.link()).options().visitLimit().orElseThrow())
            .whenAbsent(LinkItem.RECEIPT_PREFIX + receipt)
            .add(LinkItem.VISITS, 1)
            .set(LinkItem.RECEIPT_PREFIX + receipt, now);
    oldReceipts(stored, now).forEach(old -> change.set(LinkItem.RECEIPT_PREFIX + old, null));
    return table.update(LinkItem.key(stored.address()), change).isPresent();
  }

  private static List<String> oldReceipts(StoredLink stored, Instant now) {
    long recent =
        stored.receipts().values().stream().filter(now.minus(RECEIPT_LIFE)::isBefore).count();
    return stored.receipts().entrySet().stream()
        .sorted(Map.Entry.<String, Instant>comparingByValue().reversed())
        .skip(Math.min(recent, RECEIPTS_KEPT))
        .limit(RECEIPTS_DROPPED_AT_ONCE)
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Merges the shards down to the first point at which one of them may have more to give. */
  @Override
  public Page<StoredLink> list(@Nullable String before, int limit) {
    var found = new TreeMap<String, Item>();
    String horizon = "";
    for (int shard = 0; shard < Schema.SHARDS; shard++) {
      var keys = new Expression().when(Schema.LIST_SHARD, "=", Integer.toString(shard));
      if (before != null) {
        keys.when(Schema.LIST_POSITION, "<", before);
      }
      // Twice a shard's fair share nearly always fills the page in one round.
      Table.IndexPage page =
          table.queryBackwards(Schema.LIST_INDEX, keys, 2 * limit / Schema.SHARDS + 4);
      page.items().forEach(item -> found.put(position(item), item));
      if (page.more()) {
        horizon =
            Collections.max(List.of(horizon, position(page.items().get(page.items().size() - 1))));
      }
    }
    List<Item> items =
        found.tailMap(horizon, true).descendingMap().values().stream().limit(limit).toList();
    boolean more = !horizon.isEmpty() || items.size() < found.size();
    return new Page<>(
        items.stream().map(LinkItem::read).toList(),
        more ? position(items.get(items.size() - 1)) : null);
  }

  private static String position(Item item) {
    return item.text(Schema.LIST_POSITION);
  }
}
