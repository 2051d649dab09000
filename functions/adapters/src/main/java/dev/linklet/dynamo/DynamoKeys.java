package dev.linklet.dynamo;

import dev.linklet.access.ApiKey;
import dev.linklet.access.KeyStore;
import dev.linklet.access.Scope;
import dev.linklet.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** API keys in DynamoDB. They share a partition: they are few, and instances remember them. */
public record DynamoKeys(Table table) implements KeyStore {

  @Override
  public Optional<ApiKey> read(String id) {
    return table.get(ItemKind.API_KEY.key("", id)).map(DynamoKeys::key);
  }

  @Override
  public List<ApiKey> list() {
    var keys = new ArrayList<ApiKey>();
    table.query(
        new Expression().when(Schema.PARTITION_KEY, "=", ItemKind.API_KEY.partition("")),
        item -> keys.add(key(item)));
    return keys;
  }

  @Override
  public void add(ApiKey key) {
    table.put(
        Item.at(ItemKind.API_KEY.key("", key.id()))
            .with("sha256", key.sha256())
            .with("name", key.name())
            .with("scope", key.scope())
            .with("createdAt", key.createdAt()),
        new Expression());
  }

  @Override
  public void remove(String id) {
    table.delete(ItemKind.API_KEY.key("", id), new Expression());
  }

  private static ApiKey key(Item item) {
    return new ApiKey(
        item.text("sha256"),
        item.text("name"),
        Values.choice("scope", item.text("scope"), Scope.class),
        item.time("createdAt"));
  }
}
