package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.table.Schema;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.dynamodb.Attribute;
import software.amazon.awscdk.services.dynamodb.AttributeType;
import software.amazon.awscdk.services.dynamodb.BillingMode;
import software.amazon.awscdk.services.dynamodb.CfnTable;
import software.amazon.awscdk.services.dynamodb.GlobalSecondaryIndexProps;
import software.amazon.awscdk.services.dynamodb.PointInTimeRecoverySpecification;
import software.amazon.awscdk.services.dynamodb.Table;
import software.constructs.Construct;

/** The table, the click files and the signing secret, apart from everything that can be rebuilt. */
final class DataStack extends Stack {
  DataStack(Construct app, Deployment deployment) {
    super(app, deployment.stackName("Data"), deployment.stackProps("Linklet's table"));
    var table =
        Table.Builder.create(this, "Table")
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
    // CloudFormation replaces a resource whose logical id changes.
    ((CfnTable) requireNonNull(table.getNode().getDefaultChild())).overrideLogicalId("Table");
    SigningSecret.create(this, deployment);
    ClickBucket.create(this, deployment);
    // LocalStack's free edition has no Glue.
    if (!deployment.isLocalStack()) {
      new GlueTables(this, deployment);
    }
  }

  private static Attribute text(String name) {
    return Attribute.builder().name(name).type(AttributeType.STRING).build();
  }
}
