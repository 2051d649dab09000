package dev.linklet.dynamo;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.LinkStore;
import dev.linklet.link.Page;
import dev.linklet.link.Receipt;
import dev.linklet.link.Rules;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The links in DynamoDB. */
public record DynamoLinks(Table table) implements LinkStore {
  /** An update expression has room for only so many. */
  private static final int RECEIPTS_DROPPED_AT_ONCE = 40;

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
    if (after.content() == null || !before.isAbout(after.content().id())) {
      return table.put(LinkItem.write(LinkItem.key(after.address()), after), change);
    }
    LinkItem.editable(after).forEach(change::set);
    return table.update(LinkItem.key(after.address()), change).isPresent();
  }

  @Override
  public Optional<Receipt> spend(StoredLink stored, String name, int rule, Instant now) {
    Receipt earlier = stored.receipts().get(name);
    var change =
        new Expression()
            .when(LinkItem.REVISION, "=", stored.revision())
            .when(LinkItem.VISITS, "<", stored.requireLink().options().visitLimit().orElseThrow())
            .whenStill(LinkItem.RECEIPT_TIME + name, earlier == null ? null : earlier.at())
            .setToNext(LinkItem.RECEIPT_NUMBER + name, LinkItem.VISITS)
            .set(LinkItem.RECEIPT_TIME + name, now)
            .set(LinkItem.RECEIPT_RULE + name, rule == Rules.DEFAULT ? null : rule)
            .add(LinkItem.VISITS, 1);
    stored.oldReceipts(now).stream()
        .filter(old -> !old.equals(name))
        .limit(RECEIPTS_DROPPED_AT_ONCE)
        .forEach(old -> LinkItem.RECEIPT_PARTS.forEach(part -> change.set(part + old, null)));
    return table
        .update(LinkItem.key(stored.address()), change)
        .map(item -> new Receipt(now, (int) item.number(LinkItem.VISITS), rule));
  }

  @Override
  public Page<StoredLink> list(@Nullable String before, int limit) {
    return list("", before, limit);
  }

  @Override
  public Page<StoredLink> listDeleted(@Nullable String before, int limit) {
    return list(LinkItem.DELETED_LIST, before, limit);
  }

  private Page<StoredLink> list(String shardPrefix, @Nullable String before, int limit) {
    return new CreationIndex(table)
        .newestFirst(CreationIndex.Slice.before(shardPrefix, Schema.SHARDS, "", before), limit)
        .map(LinkItem::read);
  }
}
