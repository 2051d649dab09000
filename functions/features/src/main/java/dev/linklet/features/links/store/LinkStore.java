package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.still;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.LinkItem;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkIds;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One workspace's links. After a write that seems to have failed, read again: it may have been
 * applied.
 */
public record LinkStore(Table table, Workspace workspace) {
  /**
   * Sees every write that has been acknowledged. Another workspace's link is {@link
   * StoredLink#isForeign}.
   */
  public StoredLink read(LinkAddress address) {
    return new AllLinks(table).read(address).seenFrom(workspace);
  }

  /**
   * What is stored at the addresses, in any order. Empty ones and other workspaces' are left out.
   */
  public List<StoredLink> readAll(Set<LinkAddress> addresses) {
    return new AllLinks(table)
        .readAll(addresses).stream()
            .filter(stored -> !stored.seenFrom(workspace).isForeign())
            .toList();
  }

  /** For a link that is being moved. */
  LinkStore in(Workspace other) {
    return new LinkStore(table, other);
  }

  /**
   * Writes {@code after} if the item is still at the revision of {@code before}. When both have the
   * same link, deleted or not, its spent visits and receipts stay as stored.
   */
  public boolean replace(StoredLink before, StoredLink after) {
    Key key = LinkItem.key(after.address());
    Condition unchanged =
        still(LinkItem.REVISION, before.revision() == 0 ? null : before.revision());
    Link link = after.content();
    Map<String, @Nullable Object> listing =
        link == null
            ? Map.of()
            : in(link.workspace()).listOf(after.isDeleted()).listing(link.id(), link.position());
    if (link == null || !before.isAbout(link.id())) {
      return table.put(LinkItem.write(key, after).withAll(listing), unchanged);
    }
    Update change = new Update().when(unchanged).set(Schema.VERSION, key.kind().version());
    LinkItem.editable(after).forEach(change::set);
    listing.forEach(change::set);
    return table.update(key, change).isPresent();
  }

  /**
   * Up to {@code limit} links, newest first, before a {@link Link#position}. The latest writes may
   * be missing.
   */
  public Page<StoredLink> list(@Nullable String before, int limit) {
    return listOf(false).newestFirst("", before, limit).map(LinkItem::read);
  }

  /** The same for deleted links. */
  public Page<StoredLink> listDeleted(@Nullable String before, int limit) {
    return listOf(true).newestFirst("", before, limit).map(LinkItem::read);
  }

  /** For an id that tells its time. The latest writes may be missing. */
  public Optional<LinkAddress> addressOf(UUID id, boolean deleted) {
    return LinkIds.timeOf(id)
        .flatMap(createdAt -> listOf(deleted).at(id, Page.position(createdAt, id)))
        .map(item -> LinkItem.read(item).address());
  }

  private CreationIndex listOf(boolean deleted) {
    return new CreationIndex(
        table, LinkItem.KIND, workspace.scope(deleted ? "deleted#" : ""), Schema.SHARDS);
  }
}
