package dev.linklet.dynamo;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeDefinition;
import software.amazon.awssdk.services.dynamodb.model.BillingMode;
import software.amazon.awssdk.services.dynamodb.model.CreateTableRequest;
import software.amazon.awssdk.services.dynamodb.model.KeySchemaElement;
import software.amazon.awssdk.services.dynamodb.model.KeyType;
import software.amazon.awssdk.services.dynamodb.model.ProjectionType;
import software.amazon.awssdk.services.dynamodb.model.ScalarAttributeType;

/** The shape of the one table. None of this can change without replacing users' tables. */
public final class Schema {
  public static final String PARTITION_KEY = "pk";
  public static final String SORT_KEY = "sk";

  /** The TTL attribute, in epoch seconds. */
  public static final String PURGE_AT = "purgeAt";

  /** The index of links in the order in which they were made. */
  public static final String LIST_INDEX = "byCreation";

  public static final String LIST_SHARD = "listShard";
  public static final String LIST_POSITION = "listPosition";

  /**
   * A partition takes 1,000 writes a second, so keys that many links share are spread over this
   * many.
   */
  static final int SHARDS = 8;

  private Schema() {}

  static int shard(UUID id) {
    return Math.floorMod(id.getLeastSignificantBits(), SHARDS);
  }

  /** For a table outside CloudFormation. */
  public static CreateTableRequest createTable(String name) {
    return CreateTableRequest.builder()
        .tableName(name)
        .billingMode(BillingMode.PAY_PER_REQUEST)
        .attributeDefinitions(
            Stream.of(PARTITION_KEY, SORT_KEY, LIST_SHARD, LIST_POSITION)
                .map(
                    key ->
                        AttributeDefinition.builder()
                            .attributeName(key)
                            .attributeType(ScalarAttributeType.S)
                            .build())
                .toList())
        .keySchema(keys(PARTITION_KEY, SORT_KEY))
        .globalSecondaryIndexes(
            index ->
                index
                    .indexName(LIST_INDEX)
                    .keySchema(keys(LIST_SHARD, LIST_POSITION))
                    .projection(all -> all.projectionType(ProjectionType.ALL)))
        .build();
  }

  private static List<KeySchemaElement> keys(String partition, String sort) {
    return List.of(
        KeySchemaElement.builder().attributeName(partition).keyType(KeyType.HASH).build(),
        KeySchemaElement.builder().attributeName(sort).keyType(KeyType.RANGE).build());
  }
}
