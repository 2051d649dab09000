package dev.linklet.infra;

import dev.linklet.platform.table.Schema;
import java.util.List;
import java.util.Map;
import software.amazon.awscdk.ArnComponents;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.Role;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.kms.IKey;
import software.amazon.awscdk.services.logs.LogGroup;
import software.constructs.Construct;

/** Makes a function's role, which allows what its {@link FunctionSpec} says and no more. */
final class FunctionRole {
  private static final List<String> NETWORK_ACTIONS =
      List.of(
          "ec2:CreateNetworkInterface",
          "ec2:DescribeNetworkInterfaces",
          "ec2:DescribeSubnets",
          "ec2:DeleteNetworkInterface",
          "ec2:AssignPrivateIpAddresses",
          "ec2:UnassignPrivateIpAddresses");

  private FunctionRole() {}

  static Role create(Construct scope, FunctionSpec spec, Deployment deployment, LogGroup logs) {
    var role =
        Role.Builder.create(scope, "Role")
            .assumedBy(new ServicePrincipal("lambda.amazonaws.com"))
            .build();
    logs.grantWrite(role);
    allowTables(role, spec, deployment.reachableTables());
    IKey key = deployment.key();
    if (key != null) {
      role.addToPolicy(
          PolicyStatement.Builder.create()
              .actions(List.of("kms:Decrypt", "kms:GenerateDataKey"))
              .resources(List.of(key.getKeyArn()))
              .build());
    }
    if (spec.usesCache() && deployment.needsNetworkRights()) {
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
    return role;
  }

  private static void allowTables(Role role, FunctionSpec spec, List<String> names) {
    List<String> tables =
        names.stream()
            .map(
                name ->
                    Stack.of(role)
                        .formatArn(
                            ArnComponents.builder()
                                .service("dynamodb")
                                .resource("table")
                                .resourceName(name)
                                .build()))
            .toList();
    for (FunctionSpec.Access access : spec.access()) {
      var items =
          PolicyStatement.Builder.create()
              .actions(access.actions().stream().map(action -> "dynamodb:" + action).toList())
              .resources(tables);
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
              .resources(
                  tables.stream().map(table -> table + "/index/" + Schema.LIST_INDEX).toList())
              .build());
    }
  }
}
