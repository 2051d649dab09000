package dev.linklet.infra;

import java.util.List;
import software.amazon.awscdk.Aws;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.s3.BlockPublicAccess;
import software.amazon.awscdk.services.s3.Bucket;
import software.amazon.awscdk.services.s3.BucketEncryption;
import software.amazon.awscdk.services.s3.LifecycleRule;
import software.constructs.Construct;

/**
 * The bucket of the click files. It lies with the table, and like the table it outlasts its stack.
 */
final class ClickBucket {
  private ClickBucket() {}

  static Bucket create(Construct scope, Deployment deployment) {
    var bucket =
        Bucket.Builder.create(scope, "ClickFiles")
            .bucketName(name(deployment))
            .blockPublicAccess(BlockPublicAccess.BLOCK_ALL)
            .encryption(
                deployment.key() == null ? BucketEncryption.S3_MANAGED : BucketEncryption.KMS)
            .encryptionKey(deployment.key())
            .bucketKeyEnabled(deployment.key() == null ? null : true)
            .enforceSsl(true)
            .versioned(true)
            // An old version can hold what has since been erased, so it goes as soon as S3 allows.
            .lifecycleRules(
                List.of(
                    LifecycleRule.builder()
                        .noncurrentVersionExpiration(Duration.days(1))
                        .expiredObjectDeleteMarker(true)
                        .build()))
            .removalPolicy(RemovalPolicy.RETAIN)
            .build();
    Nag.accept(
        bucket,
        "S1",
        "Only the insights function writes here, and an access log would be larger than the files");
    Outputs.add(scope, "ClickBucket", bucket.getBucketName());
    return bucket;
  }

  /** Fixed, so that the stacks need no export between them. */
  static String name(Deployment deployment) {
    return "linklet-" + deployment.stage() + "-" + Aws.ACCOUNT_ID + "-" + Aws.REGION;
  }

  static void allow(LinkletFunction insights, Deployment deployment) {
    String bucket = "arn:" + Aws.PARTITION + ":s3:::" + name(deployment);
    insights
        .role()
        .addToPrincipalPolicy(
            PolicyStatement.Builder.create()
                .actions(List.of("s3:GetObject", "s3:PutObject", "s3:DeleteObject"))
                .resources(List.of(bucket + "/*"))
                .build());
    insights
        .role()
        .addToPrincipalPolicy(
            PolicyStatement.Builder.create()
                .actions(List.of("s3:ListBucket"))
                .resources(List.of(bucket))
                .build());
    Nag.accept(
        insights.role().getNode().findChild("DefaultPolicy"),
        "IAM5",
        "The bucket holds nothing but this function's files",
        "Resource::arn:<AWS::Partition>:s3:::linklet-"
            + deployment.stage()
            + "-<AWS::AccountId>-<AWS::Region>/*");
  }
}
