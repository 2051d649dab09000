package dev.linklet.features.access;

import static dev.linklet.platform.table.Condition.absent;
import static dev.linklet.platform.table.Condition.equal;

import dev.linklet.contract.key.KeyFormat;
import dev.linklet.core.actor.Scope;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.util.List;

/**
 * The API keys. Reads see every acknowledged write. They share a partition: they are few, and
 * instances remember them.
 */
public record KeyStore(Table table) {
  private static final ItemKind WORKING = new ItemKind("keys", "", 2);
  private static final ItemKind REVOKED = new ItemKind("revoked-keys", "", 1);

  /** The keys that work. */
  public List<ApiKey> list() {
    return all(WORKING);
  }

  public List<ApiKey> listRevoked() {
    return all(REVOKED);
  }

  public void add(ApiKey key) {
    table.put(item(WORKING, key), absent("sha256"));
  }

  /** False if the key has been revoked, or has been given a secret that is neither of these two. */
  public boolean replace(ApiKey before, ApiKey after) {
    return table.put(item(WORKING, after), equal("sha256", before.sha256()))
        || list().contains(after);
  }

  /** Moves a key from the one list to the other. */
  public void revoke(ApiKey key) {
    table.put(item(REVOKED, key));
    table.delete(WORKING.key("", key.id()));
  }

  private List<ApiKey> all(ItemKind kind) {
    return table.query(kind.partition("")).stream().map(KeyStore::key).toList();
  }

  private static Item item(ItemKind kind, ApiKey key) {
    Item item =
        Item.at(kind.key("", key.id()))
            .with("sha256", key.sha256())
            .with("name", key.name())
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
        item.text("name"),
        Values.choice("scope", item.text("scope"), Scope.class),
        item.has("format")
            ? Values.choice("format", item.text("format"), KeyFormat.class)
            : KeyFormat.STANDARD,
        item.time("createdAt"),
        item.has("previousSha256")
            ? new ApiKey.Previous(item.text("previousSha256"), item.time("previousUntil"))
            : null,
        item.timeOrNull("revokedAt"));
  }
}
