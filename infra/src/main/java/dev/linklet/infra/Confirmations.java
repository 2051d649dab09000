package dev.linklet.infra;

import static java.util.stream.Collectors.joining;

import software.amazon.awscdk.CfnParameter;
import software.amazon.awscdk.CfnRule;
import software.amazon.awscdk.Fn;
import software.amazon.awscdk.Stack;

/**
 * Stops a deploy that would change the domains, the table or its key, as one does when a setting
 * was left off. Each is a parameter, which CDK leaves at its deployed value, and a rule compares
 * that with the template's. CloudFormation checks rules before it changes anything.
 */
final class Confirmations {
  private static final String NONE = "none";

  private Confirmations() {}

  static void add(Stack data, Stack service, Deployment deployment) {
    var hosts = new Hosts(deployment);
    add(service, "Domains", "domains", hosts.all().stream().sorted().collect(joining(",")));
    add(
        service,
        "DnsRecords",
        "hosts that have DNS records",
        hosts.all().stream().filter(hosts::isInHostedZone).sorted().collect(joining(",")));
    add(service, "TableName", "table", deployment.tableName());
    add(data, "KmsKey", "KMS key", deployment.key() == null ? "" : deployment.key().getKeyArn());
  }

  private static void add(Stack stack, String name, String what, String chosen) {
    String value = chosen.isEmpty() ? NONE : chosen;
    var deployed =
        CfnParameter.Builder.create(stack, name)
            .description("The " + what + ", as last confirmed")
            .defaultValue(value)
            .build();
    new CfnRule(stack, name + "IsConfirmed")
        .addAssertion(
            Fn.conditionEquals(deployed.getValueAsString(), value),
            "This deploy would change the %s to %s, so it has changed nothing. If you left a setting off, put it into cdk.json. If you mean it, add: --parameters %s:%s=%s"
                .formatted(what, value, stack.getStackName(), name, value));
  }
}
