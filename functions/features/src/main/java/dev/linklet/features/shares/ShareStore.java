package dev.linklet.features.shares;

import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.contract.insights.Dimension;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Optional;

/** The shares of all workspaces, since a token must be found before its workspace is known. */
record ShareStore(Table table) {
  private static final ItemKind SHARE = new ItemKind("shares", "", 1);

  Optional<Share> read(String id) {
    return id.matches("\\p{XDigit}{16}")
        ? table.get(SHARE.key("", id)).map(ShareStore::share)
        : Optional.empty();
  }

  List<Share> list(Workspace workspace) {
    return table.query(SHARE.partition("")).stream()
        .map(ShareStore::share)
        .filter(share -> share.workspace().equals(workspace))
        .toList();
  }

  void add(Share share) {
    table.put(
        Item.at(SHARE.key("", share.id()))
            .with("sha256", share.sha256())
            .with("workspace", share.workspace().id())
            .with("title", share.title())
            .with("filter", share.filter().byField())
            .with("owner", share.owner())
            .with("ownerScope", share.ownerScope())
            .with("createdAt", share.createdAt())
            .with("expiresAt", share.expiresAt())
            .purgedAt(share.expiresAt()));
  }

  void delete(Share share) {
    table.delete(SHARE.key("", share.id()));
  }

  private static Share share(Item item) {
    Item filter = item.nested("filter");
    return new Share(
        item.sortKey(),
        item.text("sha256"),
        new Workspace(item.text("workspace")),
        item.text("title"),
        new ClickFilter(
            filter.attributes().keySet().stream()
                .collect(toMap(field -> Dimension.named("filter", field), filter::texts))),
        item.text("owner"),
        Values.choice("ownerScope", item.text("ownerScope"), Scope.class),
        item.time("createdAt"),
        item.time("expiresAt"));
  }
}
