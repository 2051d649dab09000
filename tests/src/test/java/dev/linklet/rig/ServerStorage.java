package dev.linklet.rig;

import dev.linklet.local.server.Dynalite;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.dynamo.DynamoTable;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;

/** A table of its own in dynalite, behind a {@link DynamoProxy}, and real Redis. */
public final class ServerStorage implements Storage {
  public final DynamoProxy dynamo = new DynamoProxy(Servers.DYNALITE.endpoint());

  private final String table = Servers.newTable();
  private final Queue<DynamoDbClient> clients = new ConcurrentLinkedQueue<>();

  @Override
  public List<String> settings() {
    return List.of("TABLE=" + table, "REDIS_URL=" + Servers.REDIS.url());
  }

  @Override
  public Table connect() {
    DynamoDbClient client = Dynalite.client(dynamo.endpoint());
    clients.add(client);
    return new DynamoTable(client, table);
  }

  @Override
  public Table direct() {
    return new DynamoTable(Servers.CLIENT, table);
  }

  @Override
  public List<Key> keys() {
    return Servers.CLIENT.scanPaginator(scan -> scan.tableName(table)).items().stream()
        .map(item -> new Key(ItemKind.ANY, item.get("pk").s(), item.get("sk").s()))
        .toList();
  }

  @Override
  public void close() {
    clients.forEach(DynamoDbClient::close);
    dynamo.close();
  }
}
