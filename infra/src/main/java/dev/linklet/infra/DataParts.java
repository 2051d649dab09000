package dev.linklet.infra;

import dev.linklet.platform.table.Schema;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.services.dynamodb.Attribute;
import software.amazon.awscdk.services.dynamodb.AttributeType;
import software.amazon.awscdk.services.dynamodb.BillingMode;
import software.amazon.awscdk.services.dynamodb.GlobalSecondaryIndexProps;
import software.amazon.awscdk.services.dynamodb.PointInTimeRecoverySpecification;
import software.amazon.awscdk.services.dynamodb.Table;
import software.amazon.awscdk.services.s3.Bucket;
import software.constructs.Construct;

/** The table, the click files and the signing secret, apart from everything that can be rebuilt. */
final class DataParts {
  private final Table table;
  private final Bucket bucket;

  DataParts(Construct scope, Deployment deployment) {
    deployment.tag(scope);
    table =
        Table.Builder.create(scope, "Table")
            .encryptionKey(deployment.key())
            .tableName(deployment.ownTableName())
            .partitionKey(text(Schema.PARTITION_KEY))
            .sortKey(text(Schema.SORT_KEY))
            .billingMode(BillingMode.PAY_PER_REQUEST)
            .timeToLiveAttribute(Schema.PURGE_AT)
            .pointInTimeRecoverySpecification(
                PointInTimeRecoverySpecification.builder().pointInTimeRecoveryEnabled(true).build())
            .deletionProtection(true)
            .removalPolicy(RemovalPolicy.RETAIN)
            .build();
    table.addGlobalSecondaryIndex(
        GlobalSecondaryIndexProps.builder()
            .indexName(Schema.LIST_INDEX)
            .partitionKey(text(Schema.LIST_SHARD))
            .sortKey(text(Schema.LIST_POSITION))
            .build());
    SigningSecret.create(scope, deployment);
    bucket = ClickBucket.create(scope, deployment);
    // LocalStack's free edition has no Glue.
    if (!deployment.isLocalStack()) {
      new GlueTables(scope, deployment);
    }
  }

  Table table() {
    return table;
  }

  Bucket bucket() {
    return bucket;
  }

  private static Attribute text(String name) {
    return Attribute.builder().name(name).type(AttributeType.STRING).build();
  }
}
