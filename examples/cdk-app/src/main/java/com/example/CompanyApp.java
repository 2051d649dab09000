package com.example;

import dev.linklet.infra.Linklet;
import dev.linklet.infra.LinkletProps;
import dev.linklet.platform.settings.Setting;
import io.github.cdklabs.cdknag.AwsSolutionsChecks;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.App;
import software.amazon.awscdk.Aspects;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.ec2.SecurityGroup;
import software.amazon.awscdk.services.ec2.Vpc;
import software.amazon.awscdk.services.ec2.VpcAttributes;
import software.amazon.awscdk.services.iam.ManagedPolicy;
import software.amazon.awscdk.services.iam.PermissionsBoundary;
import software.amazon.awscdk.services.kms.Key;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.amazon.awscdk.services.secretsmanager.Secret;
import software.amazon.awscdk.services.sns.Topic;

/** A company's own CDK app. Put in your own ids, and the hash of your admin key. */
public final class CompanyApp {
  private static final String ADMIN_KEY_SHA256 = "0".repeat(64);

  private CompanyApp() {}

  public static void main(String[] arguments) {
    var app = new App();
    var stack = new Stack(app, "Links");
    PermissionsBoundary.of(stack)
        .apply(ManagedPolicy.fromManagedPolicyName(stack, "Boundary", "company-boundary"));

    var marketing =
        new Linklet(
            stack,
            "Marketing",
            new LinkletProps("marketing")
                .adminKeySha256(ADMIN_KEY_SHA256)
                .setting(Setting.DEFAULT_TYPE, "permanent"));
    CfnOutput.Builder.create(stack, "MarketingLinks").value(marketing.getUrl()).build();

    new Linklet(stack, "Product", inTheCompanysNetwork(stack));

    Aspects.of(app).add(new AwsSolutionsChecks());
    app.synth();
  }

  private static LinkletProps inTheCompanysNetwork(Stack stack) {
    var network =
        VpcAttributes.builder()
            .vpcId("vpc-0123")
            .availabilityZones(List.of("eu-west-1a", "eu-west-1b"))
            .privateSubnetIds(List.of("subnet-0a", "subnet-0b"))
            .privateSubnetRouteTableIds(List.of("rtb-0a", "rtb-0b"))
            .build();
    return new LinkletProps("product")
        .adminKeySha256(ADMIN_KEY_SHA256)
        .vpc(Vpc.fromVpcAttributes(stack, "Network", network))
        .redisUrl("rediss://cache.internal.example.com:6380")
        .redisPassword(Secret.fromSecretNameV2(stack, "RedisPassword", "company/redis"))
        .redisSecurityGroup(SecurityGroup.fromSecurityGroupId(stack, "RedisGroup", "sg-0123"))
        .encryptionKey(Key.Builder.create(stack, "Key").enableKeyRotation(true).build())
        .alarmTopic(
            Topic.fromTopicArn(stack, "OnCall", "arn:aws:sns:eu-west-1:111122223333:on-call"))
        .logRetention(RetentionDays.THREE_MONTHS)
        .tags(Map.of("costCentre", (String) stack.getNode().getContext("costCentre")));
  }
}
