package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.itemExists;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.LinkItem;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Page;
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
 * The earlier revisions of links, and the earlier links of codes. A revision is copied here before
 * the write that replaces it, so a copy is true whether or not that write lands.
 */
public record HistoryStore(Table table, Workspace workspace) {
  private static final ItemKind REVISION = new ItemKind("history#", "", 1);
  public static final ItemKind EARLIER_LINK = new ItemKind("earlier#", "", 1);

  public void add(StoredLink revision, @Nullable Instant purgeAt) {
    table.put(
        copy(
            REVISION.key(revision.requireLink().id(), sortable(revision.revision())),
            revision,
            purgeAt));
  }

  /** Up to {@code limit} revisions below {@code before}, newest first. */
  public List<StoredLink> before(UUID linkId, long before, int limit) {
    return read(REVISION.partition(linkId).between(sortable(0), sortable(before - 1)), limit);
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

  /**
   * Keeps the last state of a link whose code is being taken, for as long as its item would have
   * lasted.
   */
  public void addEarlierLink(StoredLink last) {
    Link link = last.requireLink();
    table.put(
        copy(earlierKey(last), last, last.purgeAt())
            .withAll(earlierList().listing(link.id(), link.position())));
  }

  /** The last states of up to {@code limit} links that had this address, newest first. */
  public List<StoredLink> earlierLinks(LinkAddress address, int limit) {
    return read(EARLIER_LINK.partition(workspace.scope(address.key())), limit);
  }

  /**
   * The same for all addresses, before a {@link Link#position}. The latest writes may be missing.
   */
  public Page<StoredLink> listEarlierLinks(@Nullable String before, int limit) {
    return earlierList().newestFirst("", before, limit).map(HistoryStore::original);
  }

  public void removeEarlierLink(StoredLink last) {
    table.delete(earlierKey(last));
  }

  private List<StoredLink> read(KeyRange range, int limit) {
    return table.queryBackwards(range, limit).stream().map(HistoryStore::original).toList();
  }

  private CreationIndex earlierList() {
    return new CreationIndex(table, EARLIER_LINK, workspace.scope("earlier#"), 1);
  }

  private Key earlierKey(StoredLink last) {
    return EARLIER_LINK.key(workspace.scope(last.address().key()), sortable(last.revision()));
  }

  private static Item copy(Key key, StoredLink revision, @Nullable Instant purgeAt) {
    Item item = LinkItem.write(key, revision).with("code", revision.address().key());
    item.attributes().remove(Schema.PURGE_AT);
    return item.purgedAt(purgeAt);
  }

  /** The state that an item of this store is a copy of. */
  public static StoredLink original(Item copy) {
    return LinkItem.read(LinkAddress.ofKey(copy.text("code")), copy);
  }

  private static String sortable(long revision) {
    return String.format(Locale.ROOT, "%019d", revision);
  }
}
