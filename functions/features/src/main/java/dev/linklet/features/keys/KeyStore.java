package dev.linklet.features.keys;

import static dev.linklet.platform.table.Condition.absent;
import static dev.linklet.platform.table.Condition.equal;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.util.List;

/** One workspace's API keys. Reads see every acknowledged write. */
record KeyStore(Table table, Workspace workspace) {
  // All workspaces' keys share a partition, since a key is found before its workspace is known.
  private static final ItemKind WORKING = new ItemKind("keys", "", 3);
  private static final ItemKind REVOKED = new ItemKind("revoked-keys", "", 2);

  static List<ApiKey> ofService(Table table, boolean revoked) {
    return table.query((revoked ? REVOKED : WORKING).partition("")).stream()
        .map(KeyStore::key)
        .toList();
  }

  /** Those that have not been revoked. */
  List<ApiKey> list() {
    return own(false);
  }

  List<ApiKey> listRevoked() {
    return own(true);
  }

  void add(ApiKey key) {
    table.put(item(WORKING, key), absent("sha256"));
  }

  /** False if the key has been revoked, or has been given a secret that is neither of these two. */
  boolean replace(ApiKey before, ApiKey after) {
    return table.put(item(WORKING, after), equal("sha256", before.sha256()))
        || list().contains(after);
  }

  /** Moves a key from the one list to the other. */
  void revoke(ApiKey key) {
    table.put(item(REVOKED, key));
    table.delete(WORKING.key("", key.id()));
  }

  private List<ApiKey> own(boolean revoked) {
    return ofService(table, revoked).stream()
        .filter(key -> key.workspace().equals(workspace))
        .toList();
  }

  private static Item item(ItemKind kind, ApiKey key) {
    Item item =
        Item.at(kind.key("", key.id()))
            .with("sha256", key.sha256())
            .with("workspace", key.workspace().stored())
            .with("name", key.name())
            .with("member", key.member())
            .with("expiresAt", key.expiresAt())
            .with("scope", key.scope())
            .with("format", key.format() == KeyFormat.STANDARD ? null : key.format())
            .with("createdAt", key.createdAt())
            .with("revokedAt", key.revokedAt());
    return key.previous() == null
        ? item
        : item.with("previousSha256", key.previous().sha256())
            .with("previousUntil", key.previous().until());
  }

  private static ApiKey key(Item item) {
    return new ApiKey(
        item.sortKey(),
        item.text("sha256"),
        Workspace.ofStored(item.textOrNull("workspace")),
        item.text("name"),
        Values.choice("scope", item.text("scope"), Scope.class),
        item.textOrNull("member"),
        item.has("format")
            ? Values.choice("format", item.text("format"), KeyFormat.class)
            : KeyFormat.STANDARD,
        item.time("createdAt"),
        item.timeOrNull("expiresAt"),
        item.has("previousSha256")
            ? new ApiKey.Previous(item.text("previousSha256"), item.time("previousUntil"))
            : null,
        item.timeOrNull("revokedAt"));
  }
}
