package dev.linklet.infra;

import dev.linklet.dynamo.Schema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.ArnComponents;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.RuleTargetInput;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.lambda.Alias;
import software.amazon.awscdk.services.lambda.Architecture;
import software.amazon.awscdk.services.lambda.Code;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.Runtime;
import software.amazon.awscdk.services.lambda.SnapStartConf;
import software.amazon.awscdk.services.logs.LogGroup;
import software.constructs.Construct;

/**
 * A function with its own role and log group, reached through an alias because SnapStart needs a
 * published version.
 */
final class LinkletFunction extends Construct {
  private static final List<String> NETWORK_ACTIONS =
      List.of(
          "ec2:CreateNetworkInterface",
          "ec2:DescribeNetworkInterfaces",
          "ec2:DescribeSubnets",
          "ec2:DeleteNetworkInterface",
          "ec2:AssignPrivateIpAddresses",
          "ec2:UnassignPrivateIpAddresses");

  private final LogGroup logs;
  private final Function function;
  private final Alias alias;

  LinkletFunction(
      Construct scope,
      FunctionSpec spec,
      Deployment deployment,
      Map<String, String> environment,
      @Nullable CacheCluster cache) {
    super(scope, spec.name());
    logs = Logs.group(this, "Log");
    var role =
        Role.Builder.create(this, "Role")
            .assumedBy(new ServicePrincipal("lambda.amazonaws.com"))
            .build();
    logs.grantWrite(role);
    allowTable(role, spec, deployment.tableName());

    var builder =
        Function.Builder.create(this, "Function")
            .runtime(Runtime.JAVA_25)
            .architecture(Architecture.ARM_64)
            .code(Code.fromAsset(spec.jar().toString()))
            .handler(spec.handler())
            .memorySize(spec.memoryMb())
            .timeout(Duration.seconds(spec.timeoutSeconds()))
            .environment(Map.copyOf(environment))
            .role(role)
            .logGroup(logs)
            .snapStart(SnapStartConf.ON_PUBLISHED_VERSIONS);
    if (cache != null) {
      builder.vpc(cache.vpc()).securityGroups(List.of(cache.clients()));
      role.addToPolicy(
          PolicyStatement.Builder.create()
              .actions(NETWORK_ACTIONS)
              .resources(List.of("*"))
              .build());
      Nag.accept(
          role.getNode().findChild("DefaultPolicy"),
          "IAM5",
          "Lambda checks its network interface actions against all resources",
          "Resource::*");
    }
    function = builder.build();
    alias = function.addAlias("live");
    Annotations.of(function).acknowledgeWarning("@aws-cdk/aws-lambda:snapStartRequirePublish");

    // After 14 idle days, a function with SnapStart or in a VPC fails its next call.
    Rule.Builder.create(this, "Ping")
        .schedule(Schedule.rate(Duration.days(1)))
        .targets(
            List.of(
                LambdaFunction.Builder.create(alias)
                    .event(RuleTargetInput.fromObject(Map.of("ping", true)))
                    .build()))
        .build();
  }

  private void allowTable(Role role, FunctionSpec spec, String tableName) {
    String table =
        Stack.of(this)
            .formatArn(
                ArnComponents.builder()
                    .service("dynamodb")
                    .resource("table")
                    .resourceName(tableName)
                    .build());
    for (FunctionSpec.Access access : spec.access()) {
      var items =
          PolicyStatement.Builder.create()
              .actions(access.actions().stream().map(action -> "dynamodb:" + action).toList())
              .resources(List.of(table));
      if (!access.partitions().isEmpty()) {
        items.conditions(
            Map.of("ForAllValues:StringLike", Map.of("dynamodb:LeadingKeys", access.partitions())));
      }
      role.addToPolicy(items.build());
    }
    if (spec.queriesIndex()) {
      role.addToPolicy(
          PolicyStatement.Builder.create()
              .actions(List.of("dynamodb:Query"))
              .resources(List.of(table + "/index/" + Schema.LIST_INDEX))
              .build());
    }
  }

  String name() {
    return getNode().getId();
  }

  Alias alias() {
    return alias;
  }

  Function function() {
    return function;
  }

  LogGroup logs() {
    return logs;
  }
}
