package dev.linklet.dynamo;

import dev.linklet.fault.Deadline;
import dev.linklet.fault.StoreUnavailable;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;
import software.amazon.awssdk.services.dynamodb.model.QueryRequest;
import software.amazon.awssdk.services.dynamodb.model.QueryResponse;
import software.amazon.awssdk.services.dynamodb.model.ReturnValue;

/**
 * Every call that Linklet makes to DynamoDB. Each ends by the request's {@link Deadline}, and each
 * failure becomes {@link StoreUnavailable}. Reads of the table are consistent; those of the index
 * cannot be.
 */
public final class Table {
  private static final int BATCH_GET_LIMIT = 100;
  private static final int QUERY_PAGE = 500;
  private static final Duration FIRST_PAUSE = Duration.ofMillis(20);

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
    var items = new ArrayList<Item>();
    var waiting = new ArrayDeque<>(keys.stream().map(Item.Key::attributes).toList());
    int throttled = 0;
    while (!waiting.isEmpty()) {
      var batch =
          KeysAndAttributes.builder()
              .consistentRead(true)
              .keys(
                  Stream.generate(waiting::remove)
                      .limit(Math.min(waiting.size(), BATCH_GET_LIMIT))
                      .toList())
              .build();
      var reply =
          call(
              time ->
                  client.batchGetItem(
                      get -> get.overrideConfiguration(time).requestItems(Map.of(name, batch))));
      reply
          .responses()
          .values()
          .forEach(found -> found.forEach(item -> items.add(Item.stored(item))));
      reply.unprocessedKeys().values().forEach(unprocessed -> waiting.addAll(unprocessed.keys()));
      if (!reply.unprocessedKeys().isEmpty()) {
        backOff(throttled++);
      }
    }
    return items;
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

  void delete(Item.Key key) {
    call(
        time ->
            client.deleteItem(
                delete ->
                    delete.overrideConfiguration(time).tableName(name).key(key.attributes())));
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

  /** Items from an index, and whether more may follow. */
  record IndexPage(List<Item> items, boolean more) {}

  IndexPage queryBackwards(String index, Expression keys, int limit) {
    QueryResponse page = run(request(keys).indexName(index).scanIndexForward(false).limit(limit));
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

  private static <T> Optional<T> conditional(Function<AwsRequestOverrideConfiguration, T> write) {
    return call(
        time -> {
          try {
            return Optional.of(write.apply(time));
          } catch (ConditionalCheckFailedException e) {
            return Optional.empty();
          }
        });
  }

  private static <T> T call(Function<AwsRequestOverrideConfiguration, T> request) {
    Duration remaining = Deadline.remaining();
    if (remaining.toMillis() <= 0) {
      throw StoreUnavailable.silent("No time is left to call DynamoDB");
    }
    try {
      return request.apply(
          AwsRequestOverrideConfiguration.builder().apiCallTimeout(remaining).build());
    } catch (SdkException e) {
      throw new StoreUnavailable(kind(e), "DynamoDB failed: " + e.getMessage(), e);
    }
  }

  private static StoreUnavailable.Kind kind(SdkException failure) {
    if (!(failure instanceof SdkServiceException answer)) {
      return StoreUnavailable.Kind.SILENT;
    }
    boolean passing =
        answer.statusCode() >= 500
            || answer.isThrottlingException()
            || answer.isClockSkewException();
    return passing ? StoreUnavailable.Kind.FAILING : StoreUnavailable.Kind.REJECTING;
  }

  /** Unprocessed keys mean that a partition is throttled, and asking again at once keeps it so. */
  private static void backOff(int triesSoFar) {
    long longest =
        Math.min(FIRST_PAUSE.toNanos() << Math.min(triesSoFar, 5), Deadline.remaining().toNanos());
    LockSupport.parkNanos(
        longest / 2 + (long) (ThreadLocalRandom.current().nextDouble() * longest / 2));
  }
}
