package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.itemExists;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.LinkItem;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The earlier revisions of links, by the links' ids, so that they go wherever their link goes. A
 * revision is copied here before the write that replaces it, so a copy is true whether or not that
 * write lands.
 */
public record HistoryStore(Table table) {
  private static final ItemKind REVISION = new ItemKind("history#", "", 1);

  public void add(StoredLink revision, @Nullable Instant purgeAt) {
    table.put(
        copy(
            REVISION.key(revision.requireLink().id(), sortable(revision.revision())),
            revision,
            purgeAt));
  }

  /** Up to {@code limit} revisions below {@code before}, newest first. */
  public List<StoredLink> before(UUID linkId, long before, int limit) {
    return table
        .queryBackwards(
            REVISION.partition(linkId).between(sortable(0), sortable(before - 1)), limit)
        .stream()
        .map(HistoryStore::original)
        .toList();
  }

  /** Gives all of a link's revisions this end; null stands for never. */
  public void keepUntil(UUID linkId, @Nullable Instant purgeAt) {
    table.query(
        REVISION.partition(linkId),
        item -> {
          if (!Objects.equals(item.purgeAt(), purgeAt)) {
            table.update(
                REVISION.keyOf(item),
                new Update().when(itemExists()).set(Schema.PURGE_AT, Item.ttl(purgeAt)));
          }
        });
  }

  public void erase(UUID linkId) {
    table.deletePartition(REVISION.partition(linkId));
  }

  static Item copy(Key key, StoredLink revision, @Nullable Instant purgeAt) {
    Item item = LinkItem.write(key, revision).with("code", revision.address().key());
    item.attributes().remove(Schema.PURGE_AT);
    return item.purgedAt(purgeAt);
  }

  /** The state that an item is a {@link #copy} of. */
  public static StoredLink original(Item copy) {
    return LinkItem.read(LinkAddress.ofKey(copy.text("code")), copy);
  }

  static String sortable(long revision) {
    return String.format(Locale.ROOT, "%019d", revision);
  }
}
