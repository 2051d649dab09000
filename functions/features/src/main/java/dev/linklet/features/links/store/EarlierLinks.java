package dev.linklet.features.links.store;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The last states of one workspace's links whose codes have gone to others. */
public record EarlierLinks(Table table, Workspace workspace) {
  public static final ItemKind KIND = new ItemKind("earlier#", "", 1);

  /** Keeps it for as long as its item would have lasted. */
  public void add(StoredLink last) {
    Link link = last.requireLink();
    table.put(
        HistoryStore.copy(key(last), last, last.purgeAt())
            .withAll(index().listing(link.id(), link.position())));
  }

  /** Up to {@code limit} that had this address, newest first. */
  public List<StoredLink> at(LinkAddress address, int limit) {
    return table.queryBackwards(KIND.partition(workspace.scope(address.key())), limit).stream()
        .map(HistoryStore::original)
        .toList();
  }

  /**
   * The same for all addresses, before a {@link Link#position}. The latest writes may be missing.
   */
  public Page<StoredLink> list(@Nullable String before, int limit) {
    return index().newestFirst("", before, limit).map(HistoryStore::original);
  }

  public void remove(StoredLink last) {
    table.delete(key(last));
  }

  private CreationIndex index() {
    return new CreationIndex(table, KIND, workspace.scope("earlier#"), 1);
  }

  private Key key(StoredLink last) {
    return KIND.key(workspace.scope(last.address().key()), HistoryStore.sortable(last.revision()));
  }
}
