package dev.linklet.platform.table.dynamo;

import static dev.linklet.platform.table.dynamo.StoreCalls.call;
import static dev.linklet.platform.table.dynamo.StoreCalls.conditional;

import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;
import software.amazon.awssdk.services.dynamodb.model.ScalarAttributeType;
import software.amazon.awssdk.services.dynamodb.model.WriteRequest;

/** Every call that Linklet makes to DynamoDB. */
public final class DynamoTable extends Table {
  private static final int BATCH_GET_LIMIT = 100;
  private static final int BATCH_WRITE_LIMIT = 25;
  private static final int QUERY_PAGE = 500;

  private final DynamoDbClient client;
  private final String name;

  public DynamoTable(DynamoDbClient client, String name) {
    this.client = client;
    this.name = name;
  }

  @Override
  protected Optional<Item> read(Key key) {
    var reply =
        call(
            time ->
                client.getItem(
                    get ->
                        get.overrideConfiguration(time)
                            .tableName(name)
                            .key(AttributeValues.of(key))
                            .consistentRead(true)));
    return reply.hasItem() ? Optional.of(AttributeValues.item(reply.item())) : Optional.empty();
  }

  @Override
  protected List<Item> readAll(List<Key> keys) {
    var items = new ConcurrentLinkedQueue<Item>();
    StoreCalls.inBatches(
        keys.stream().map(AttributeValues::of).toList(),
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
              .forEach(found -> found.forEach(item -> items.add(AttributeValues.item(item))));
          return reply.unprocessedKeys().values().stream()
              .flatMap(left -> left.keys().stream())
              .toList();
        });
    return List.copyOf(items);
  }

  @Override
  public boolean put(Item item, Condition condition) {
    var expressions = new Expressions();
    return conditional(
            time ->
                client.putItem(
                    put ->
                        put.overrideConfiguration(time)
                            .tableName(name)
                            .item(AttributeValues.of(item.attributes()))
                            .conditionExpression(expressions.condition(condition))
                            .expressionAttributeNames(expressions.names())
                            .expressionAttributeValues(expressions.values())))
        .isPresent();
  }

  @Override
  protected Optional<Item> apply(Key key, Update change) {
    var expressions = new Expressions();
    return conditional(
            time ->
                client.updateItem(
                    update ->
                        update
                            .overrideConfiguration(time)
                            .tableName(name)
                            .key(AttributeValues.of(key))
                            .updateExpression(expressions.update(change))
                            .conditionExpression(expressions.condition(change.condition()))
                            .expressionAttributeNames(expressions.names())
                            .expressionAttributeValues(expressions.values())
                            .returnValues(ReturnValue.ALL_NEW)))
        .map(reply -> AttributeValues.item(reply.attributes()));
  }

  @Override
  public void delete(Key key, Condition condition) {
    var expressions = new Expressions();
    conditional(
        time ->
            client.deleteItem(
                delete ->
                    delete
                        .overrideConfiguration(time)
                        .tableName(name)
                        .key(AttributeValues.of(key))
                        .conditionExpression(expressions.condition(condition))
                        .expressionAttributeNames(expressions.names())
                        .expressionAttributeValues(expressions.values())));
  }

  @Override
  public void putAll(List<Item> items) {
    writeAll(
        items.stream()
            .map(
                item ->
                    WriteRequest.builder()
                        .putRequest(put -> put.item(AttributeValues.of(item.attributes())))
                        .build())
            .toList());
  }

  @Override
  protected IndexPage scanTable(@Nullable Key after, int limit) {
    var page =
        call(
            time ->
                client.scan(
                    scan ->
                        scan.overrideConfiguration(time)
                            .tableName(name)
                            .consistentRead(true)
                            .limit(limit)
                            .exclusiveStartKey(after == null ? null : AttributeValues.of(after))));
    return new IndexPage(
        page.items().stream().map(AttributeValues::item).toList(),
        !page.lastEvaluatedKey().isEmpty());
  }

  @Override
  public void deleteAll(List<Key> keys) {
    writeAll(
        keys.stream()
            .map(
                key ->
                    WriteRequest.builder()
                        .deleteRequest(delete -> delete.key(AttributeValues.of(key)))
                        .build())
            .toList());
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

  @Override
  protected void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each) {
    QueryRequest.Builder request =
        request(Schema.PARTITION_KEY, Schema.SORT_KEY, range, backwards).consistentRead(true);
    int left = limit;
    QueryResponse page;
    do {
      page = run(request.limit(Math.min(left, QUERY_PAGE)));
      page.items().forEach(item -> each.accept(AttributeValues.item(item)));
      left -= page.items().size();
      request.exclusiveStartKey(page.lastEvaluatedKey());
    } while (left > 0 && !page.lastEvaluatedKey().isEmpty());
  }

  @Override
  protected IndexPage scanIndex(KeyRange range, boolean backwards, int limit) {
    QueryResponse page =
        run(
            request(Schema.LIST_SHARD, Schema.LIST_POSITION, range, backwards)
                .indexName(Schema.LIST_INDEX)
                .limit(limit));
    return new IndexPage(
        page.items().stream().map(AttributeValues::item).toList(),
        !page.lastEvaluatedKey().isEmpty());
  }

  private QueryRequest.Builder request(
      String partitionKey, String sortKey, KeyRange range, boolean backwards) {
    var expressions = new Expressions();
    return QueryRequest.builder()
        .tableName(name)
        .scanIndexForward(!backwards)
        .keyConditionExpression(expressions.keys(partitionKey, sortKey, range))
        .expressionAttributeNames(expressions.names())
        .expressionAttributeValues(expressions.values());
  }

  private QueryResponse run(QueryRequest.Builder request) {
    return call(time -> client.query(request.overrideConfiguration(time).build()));
  }

  /** For a table outside CloudFormation. */
  public static CreateTableRequest definition(String name) {
    return CreateTableRequest.builder()
        .tableName(name)
        .billingMode(BillingMode.PAY_PER_REQUEST)
        .attributeDefinitions(
            Stream.of(
                    Schema.PARTITION_KEY, Schema.SORT_KEY, Schema.LIST_SHARD, Schema.LIST_POSITION)
                .map(
                    key ->
                        AttributeDefinition.builder()
                            .attributeName(key)
                            .attributeType(ScalarAttributeType.S)
                            .build())
                .toList())
        .keySchema(keys(Schema.PARTITION_KEY, Schema.SORT_KEY))
        .globalSecondaryIndexes(
            index ->
                index
                    .indexName(Schema.LIST_INDEX)
                    .keySchema(keys(Schema.LIST_SHARD, Schema.LIST_POSITION))
                    .projection(all -> all.projectionType(ProjectionType.ALL)))
        .build();
  }

  private static List<KeySchemaElement> keys(String partition, String sort) {
    return List.of(
        KeySchemaElement.builder().attributeName(partition).keyType(KeyType.HASH).build(),
        KeySchemaElement.builder().attributeName(sort).keyType(KeyType.RANGE).build());
  }
}
