package dev.linklet.dynamo;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Page;
import dev.linklet.link.Receipt;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The links in DynamoDB. */
public record DynamoLinks(Table table) implements LinkStore {
  /** An update expression has room for only so many. */
  private static final int RECEIPTS_DROPPED_AT_ONCE = 50;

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
  public Optional<Receipt> spend(StoredLink stored, String name, Instant now) {
    Receipt earlier = stored.receipts().get(name);
    var change =
        new Expression()
            .when(LinkItem.REVISION, "=", stored.revision())
            .when(LinkItem.VISITS, "<", stored.requireLink().options().visitLimit().orElseThrow())
            .whenStill(LinkItem.RECEIPT_TIME + name, earlier == null ? null : earlier.at())
            .setToNext(LinkItem.RECEIPT_NUMBER + name, LinkItem.VISITS)
            .set(LinkItem.RECEIPT_TIME + name, now)
            .add(LinkItem.VISITS, 1);
    stored.oldReceipts(now).stream()
        .filter(old -> !old.equals(name))
        .limit(RECEIPTS_DROPPED_AT_ONCE)
        .forEach(old -> LinkItem.RECEIPT_PARTS.forEach(part -> change.set(part + old, null)));
    return table
        .update(LinkItem.key(stored.address()), change)
        .map(item -> new Receipt(now, (int) item.number(LinkItem.VISITS)));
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
