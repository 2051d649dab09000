package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.settings.Setting;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Tags;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.kms.IKey;
import software.constructs.Construct;

/** The properties, checked, and what follows from them. */
record Deployment(LinkletProps props) {
  Deployment(LinkletProps props) {
    this.props = props;
    FunctionSettings.check(props.settings);
    needs("hostedZoneId", props.hostedZone != null, "domain", props.domain != null);
    needs("www", !props.www.isEmpty(), "domain", props.domain != null);
    needs("webAclArn", props.webAclArn != null, "domain", props.domain != null);
    needs("oidcIssuer", has(Setting.OIDC_ISSUER), "oidcSecretArn", props.oidcSecret != null);
    needs("oidcSecretArn", props.oidcSecret != null, "oidcIssuer", has(Setting.OIDC_ISSUER));
    needs("redisSecretArn", props.redisPassword != null, "redisUrl", has(Setting.REDIS_URL));
    needs(
        "redisSecurityGroupId",
        props.redisSecurityGroup != null,
        "redisUrl and vpcId",
        has(Setting.REDIS_URL) && props.vpc != null);
    if (props.localStack && props.domain != null) {
      throw Refusal.invalid("domain", "needs CloudFront, which LocalStack lacks");
    }
    new Hosts(this).check();
  }

  static void needs(String option, boolean isSet, String other, boolean otherIsSet) {
    if (isSet && !otherIsSet) {
      throw Refusal.invalid(option, "needs " + other + " as well");
    }
  }

  boolean has(Setting setting) {
    return props.settings.containsKey(setting);
  }

  /** The variables that the properties set. */
  Map<String, String> environment() {
    var environment = new TreeMap<>(Map.of(Setting.TABLE.variable(), tableName()));
    props.settings.forEach((setting, value) -> environment.put(setting.variable(), value));
    return environment;
  }

  String stage() {
    return requireNonNull(props.settings.get(Setting.STAGE));
  }

  /** Fixed, so that the stacks need no export between them and a retained table is found again. */
  String ownTableName() {
    return "linklet-" + stage();
  }

  /** The deployment's own table, unless a restored one is named. */
  String tableName() {
    return props.settings.getOrDefault(Setting.TABLE, ownTableName());
  }

  /**
   * A role changes before its function does, so a version that still serves needs its own table.
   */
  List<String> reachableTables() {
    return Stream.concat(
            Stream.of(tableName(), ownTableName()), Stream.ofNullable(props.previousTable))
        .distinct()
        .toList();
  }

  boolean isLocalStack() {
    return props.localStack;
  }

  boolean hasCacheCluster() {
    return props.cache && !has(Setting.REDIS_URL) && !isLocalStack();
  }

  boolean hasNetwork() {
    return hasCacheCluster() || props.vpc != null;
  }

  /**
   * Lambda removes a function's network interfaces with its role, some time after it has left the
   * VPC.
   */
  boolean needsNetworkRights() {
    return hasNetwork() || props.keepNetworkRights;
  }

  /** Null where AWS's own keys are used. */
  @Nullable IKey key() {
    return props.key;
  }

  /** Lets one of AWS's services use the key. That of another app must allow this itself. */
  void allowKey(String service, Map<String, Object> conditions) {
    if (props.key != null) {
      props.key.addToResourcePolicy(
          PolicyStatement.Builder.create()
              .principals(List.of(new ServicePrincipal(service)))
              .actions(
                  List.of(
                      "kms:Encrypt",
                      "kms:Decrypt",
                      "kms:ReEncrypt*",
                      "kms:GenerateDataKey*",
                      "kms:DescribeKey"))
              .resources(List.of("*"))
              .conditions(conditions)
              .build());
    }
  }

  void tag(Construct scope) {
    props.tags.forEach((name, value) -> Tags.of(scope).add(name, value));
  }
}
