package dev.linklet.dynamo;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.Page;
import dev.linklet.link.StoredLink;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Links' earlier revisions in DynamoDB, each a copy of the link's item that is in no list. */
public record DynamoHistory(Table table) implements HistoryStore {
  private static final String EARLIER_LIST = "earlier#";

  @Override
  public void add(StoredLink revision, @Nullable Instant purgeAt) {
    table.put(
        copy(
            ItemKind.HISTORY.key(revision.requireLink().id(), sortable(revision.revision())),
            revision,
            purgeAt),
        new Expression());
  }

  private static Item copy(Item.Key key, StoredLink revision, @Nullable Instant purgeAt) {
    Item item = LinkItem.write(key, revision);
    item.attributes()
        .keySet()
        .removeAll(List.of(Schema.LIST_SHARD, Schema.LIST_POSITION, Schema.PURGE_AT));
    return item.with(ItemKind.VERSION, ItemKind.FIRST_VERSION)
        .with("code", revision.address().key())
        .with(Schema.PURGE_AT, Item.ttl(purgeAt));
  }

  @Override
  public List<StoredLink> before(UUID linkId, long before, int limit) {
    Expression keys =
        Expression.inPartition(ItemKind.HISTORY.partition(linkId))
            .when(Schema.SORT_KEY, "<", sortable(before));
    return table.queryBackwards(keys, limit).stream()
        .map(item -> LinkItem.read(LinkAddress.ofKey(item.text("code")), item))
        .toList();
  }

  @Override
  public void keepUntil(UUID linkId, @Nullable Instant purgeAt) {
    table.query(
        Expression.inPartition(ItemKind.HISTORY.partition(linkId)),
        item -> {
          if (!Objects.equals(item.purgeAt(), purgeAt)) {
            table.update(
                item.key(), new Expression().whenPresent().set(Schema.PURGE_AT, Item.ttl(purgeAt)));
          }
        });
  }

  @Override
  public void erase(UUID linkId) {
    table.deletePartition(ItemKind.HISTORY.partition(linkId));
  }

  @Override
  public void addEarlierLink(StoredLink last) {
    table.put(
        copy(earlierKey(last), last, last.purgeAt())
            .with(Schema.LIST_SHARD, EARLIER_LIST + 0)
            .with(Schema.LIST_POSITION, last.requireLink().position()),
        new Expression());
  }

  @Override
  public Page<StoredLink> listEarlierLinks(@Nullable String before, int limit) {
    return new CreationIndex(table)
        .newestFirst(CreationIndex.Slice.before(EARLIER_LIST, 1, "", before), limit)
        .map(item -> LinkItem.read(LinkAddress.ofKey(item.text("code")), item));
  }

  @Override
  public List<StoredLink> earlierLinks(LinkAddress address, int limit) {
    return table
        .queryBackwards(
            Expression.inPartition(ItemKind.EARLIER_LINK.partition(address.key())), limit)
        .stream()
        .map(item -> LinkItem.read(address, item))
        .toList();
  }

  @Override
  public void removeEarlierLink(StoredLink last) {
    table.delete(earlierKey(last), new Expression());
  }

  private static Item.Key earlierKey(StoredLink last) {
    return ItemKind.EARLIER_LINK.key(last.address().key(), sortable(last.revision()));
  }

  private static String sortable(long revision) {
    return String.format(Locale.ROOT, "%019d", revision);
  }
}
