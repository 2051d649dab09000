package dev.linklet.dynamo;

import dev.linklet.access.ApiKey;
import dev.linklet.access.KeyStore;
import dev.linklet.access.Scope;
import dev.linklet.text.Values;
import java.util.ArrayList;
import java.util.List;

/** API keys in DynamoDB. They share a partition: they are few, and instances remember them. */
public record DynamoKeys(Table table) implements KeyStore {
  @Override
  public List<ApiKey> list() {
    return all(ItemKind.API_KEY);
  }

  @Override
  public List<ApiKey> listRevoked() {
    return all(ItemKind.REVOKED_KEY);
  }

  @Override
  public void add(ApiKey key) {
    table.put(item(ItemKind.API_KEY, key), new Expression().whenAbsent("sha256"));
  }

  @Override
  public boolean replace(ApiKey before, ApiKey after) {
    return table.put(
            item(ItemKind.API_KEY, after), new Expression().when("sha256", "=", before.sha256()))
        || list().contains(after);
  }

  @Override
  public void revoke(ApiKey key) {
    table.put(item(ItemKind.REVOKED_KEY, key), new Expression());
    table.delete(ItemKind.API_KEY.key("", key.id()), new Expression());
  }

  private List<ApiKey> all(ItemKind kind) {
    var keys = new ArrayList<ApiKey>();
    table.query(Expression.inPartition(kind.partition("")), item -> keys.add(key(item)));
    return keys;
  }

  private static Item item(ItemKind kind, ApiKey key) {
    // A reader of version 1 knows no editors, and works a key's id out from its hash.
    boolean ordinary =
        kind == ItemKind.REVOKED_KEY
            || (key.scope() != Scope.EDITOR && key.sha256().startsWith(key.id()));
    Item item =
        Item.at(kind.key("", key.id()))
            .with(ItemKind.VERSION, ordinary ? ItemKind.FIRST_VERSION : 2)
            .with("sha256", key.sha256())
            .with("name", key.name())
            .with("scope", key.scope())
            .with("createdAt", key.createdAt())
            .with("revokedAt", key.revokedAt());
    return key.previous() == null
        ? item
        : item.with("previousSha256", key.previous().sha256())
            .with("previousUntil", key.previous().until());
  }

  private static ApiKey key(Item item) {
    return new ApiKey(
        item.key().sort(),
        item.text("sha256"),
        item.text("name"),
        Values.choice("scope", item.text("scope"), Scope.class),
        item.time("createdAt"),
        item.has("previousSha256")
            ? new ApiKey.Previous(item.text("previousSha256"), item.time("previousUntil"))
            : null,
        item.timeOrNull("revokedAt"));
  }
}
