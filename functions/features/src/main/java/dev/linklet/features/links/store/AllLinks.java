package dev.linklet.features.links.store;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.item.LinkItem;
import dev.linklet.core.item.VisitStore;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Table;
import java.util.List;
import java.util.Set;

/**
 * The links of every workspace, for the work that follows the log. No request is answered from
 * here.
 */
public record AllLinks(Table table) {
  /** Sees every write that has been acknowledged. */
  public StoredLink read(LinkAddress address) {
    return new VisitStore(table).read(address);
  }

  /** What is stored at the addresses, in any order. Empty ones are left out. */
  public List<StoredLink> readAll(Set<LinkAddress> addresses) {
    return table.getAll(addresses.stream().map(LinkItem::key).toList()).stream()
        .map(LinkItem::read)
        .toList();
  }
}
