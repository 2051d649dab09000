package dev.linklet.dynamo;

import static dev.linklet.dynamo.StoreCalls.call;
import static dev.linklet.dynamo.StoreCalls.conditional;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/**
 * Every call that Linklet makes to DynamoDB. Reads of the table are consistent; those of the index
 * cannot be.
 */
public final class Table {
  private static final int BATCH_GET_LIMIT = 100;
  private static final int QUERY_PAGE = 500;
  private static final int BATCH_WRITE_LIMIT = 25;

  private final DynamoDbClient client;
  private final String name;

  public Table(DynamoDbClient client, String name) {
    this.client = client;
    this.name = name;
  }

  Optional<Item> get(Item.Key key) {
    var reply =
        call(
            time ->
                client.getItem(
                    get ->
                        get.overrideConfiguration(time)
                            .tableName(name)
                            .key(key.attributes())
                            .consistentRead(true)));
    return reply.hasItem() ? Optional.of(Item.stored(reply.item())) : Optional.empty();
  }

  List<Item> getAll(List<Item.Key> keys) {
    var items = new ConcurrentLinkedQueue<Item>();
    StoreCalls.inBatches(
        keys.stream().map(Item.Key::attributes).toList(),
        BATCH_GET_LIMIT,
        batch -> {
          var wanted =
              Map.of(name, KeysAndAttributes.builder().consistentRead(true).keys(batch).build());
          var reply =
              call(
                  time ->
                      client.batchGetItem(
                          get -> get.overrideConfiguration(time).requestItems(wanted)));
          reply
              .responses()
              .values()
              .forEach(found -> found.forEach(item -> items.add(Item.stored(item))));
          return reply.unprocessedKeys().values().stream()
              .flatMap(left -> left.keys().stream())
              .toList();
        });
    return List.copyOf(items);
  }

  void putAll(List<Item> items) {
    writeAll(
        items.stream()
            .map(
                item ->
                    WriteRequest.builder().putRequest(put -> put.item(item.attributes())).build())
            .toList());
  }

  void deletePartition(String partition) {
    var deletes = new ArrayList<WriteRequest>();
    query(
        Expression.inPartition(partition),
        item ->
            deletes.add(
                WriteRequest.builder()
                    .deleteRequest(delete -> delete.key(item.key().attributes()))
                    .build()));
    writeAll(deletes);
  }

  private void writeAll(List<WriteRequest> writes) {
    StoreCalls.inBatches(
        writes,
        BATCH_WRITE_LIMIT,
        batch ->
            call(time ->
                    client.batchWriteItem(
                        write ->
                            write.overrideConfiguration(time).requestItems(Map.of(name, batch))))
                .unprocessedItems()
                .getOrDefault(name, List.of()));
  }

  /** False if the condition did not hold. */
  boolean put(Item item, Expression condition) {
    return conditional(
            time ->
                client.putItem(
                    put ->
                        put.overrideConfiguration(time)
                            .tableName(name)
                            .item(item.attributes())
                            .conditionExpression(condition.condition())
                            .expressionAttributeNames(condition.names())
                            .expressionAttributeValues(condition.values())))
        .isPresent();
  }

  /**
   * The item as updated; empty if the condition did not hold. An item that exists keeps its
   * version, unless the change sets one.
   */
  Optional<Item> update(Item.Key key, Expression change) {
    if (!change.mentions(ItemKind.VERSION)) {
      change.setIfAbsent(ItemKind.VERSION, ItemKind.FIRST_VERSION);
    }
    return conditional(
            time ->
                client.updateItem(
                    update ->
                        update
                            .overrideConfiguration(time)
                            .tableName(name)
                            .key(key.attributes())
                            .updateExpression(change.update())
                            .conditionExpression(change.condition())
                            .expressionAttributeNames(change.names())
                            .expressionAttributeValues(change.values())
                            .returnValues(ReturnValue.ALL_NEW)))
        .map(reply -> Item.stored(reply.attributes()));
  }

  /**
   * Like {@link #update}, and keeps the item until at least {@code purgeAt}; null stands for ever.
   */
  Optional<Item> updateKeeping(
      Item.Key key, @Nullable Instant purgeAt, Supplier<Expression> change) {
    return update(
            key, change.get().whenNotKeptBeyond(purgeAt).set(Schema.PURGE_AT, Item.ttl(purgeAt)))
        .or(() -> purgeAt == null ? Optional.empty() : update(key, change.get()));
  }

  /** Does nothing if the condition does not hold. */
  void delete(Item.Key key, Expression condition) {
    conditional(
        time ->
            client.deleteItem(
                delete ->
                    delete
                        .overrideConfiguration(time)
                        .tableName(name)
                        .key(key.attributes())
                        .conditionExpression(condition.condition())
                        .expressionAttributeNames(condition.names())
                        .expressionAttributeValues(condition.values())));
  }

  /** Feeds all items that meet the key condition to {@code each}, a page at a time. */
  void query(Expression keys, Consumer<Item> each) {
    QueryRequest.Builder request = request(keys).consistentRead(true).limit(QUERY_PAGE);
    QueryResponse page;
    do {
      page = run(request);
      page.items().forEach(item -> each.accept(Item.stored(item)));
      request.exclusiveStartKey(page.lastEvaluatedKey());
    } while (!page.lastEvaluatedKey().isEmpty());
  }

  /** The last items that meet the key condition, last first. */
  List<Item> queryBackwards(Expression keys, int limit) {
    var items = new ArrayList<Item>();
    QueryRequest.Builder request = request(keys).consistentRead(true).scanIndexForward(false);
    QueryResponse page;
    do {
      page = run(request.limit(limit - items.size()));
      page.items().forEach(item -> items.add(Item.stored(item)));
      request.exclusiveStartKey(page.lastEvaluatedKey());
    } while (items.size() < limit && !page.lastEvaluatedKey().isEmpty());
    return items;
  }

  /** Items from an index, and whether more may follow. */
  record IndexPage(List<Item> items, boolean more) {}

  IndexPage queryIndex(Expression keys, boolean backwards, int limit) {
    QueryResponse page =
        run(request(keys).indexName(Schema.LIST_INDEX).scanIndexForward(!backwards).limit(limit));
    return new IndexPage(
        page.items().stream().map(Item::stored).toList(), !page.lastEvaluatedKey().isEmpty());
  }

  private QueryRequest.Builder request(Expression keys) {
    return QueryRequest.builder()
        .tableName(name)
        .keyConditionExpression(keys.condition())
        .expressionAttributeNames(keys.names())
        .expressionAttributeValues(keys.values());
  }

  private QueryResponse run(QueryRequest.Builder request) {
    return call(time -> client.query(request.overrideConfiguration(time).build()));
  }
}
