package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.Annotations;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.Size;
import software.amazon.awscdk.services.events.Rule;
import software.amazon.awscdk.services.events.RuleTargetInput;
import software.amazon.awscdk.services.events.Schedule;
import software.amazon.awscdk.services.events.targets.LambdaFunction;
import software.amazon.awscdk.services.iam.IRole;
import software.amazon.awscdk.services.lambda.Alias;
import software.amazon.awscdk.services.lambda.Architecture;
import software.amazon.awscdk.services.lambda.Code;
import software.amazon.awscdk.services.lambda.Function;
import software.amazon.awscdk.services.lambda.Runtime;
import software.amazon.awscdk.services.lambda.SnapStartConf;
import software.amazon.awscdk.services.logs.LogGroup;
import software.constructs.Construct;
import software.constructs.IConstruct;

/**
 * A function with its own role and log group, reached through an alias because SnapStart needs a
 * published version.
 */
final class LinkletFunction extends Construct {

  private final LogGroup logs;
  private final Function function;
  private final Alias alias;
  private final Rule schedule;

  LinkletFunction(
      Construct scope,
      FunctionSpec spec,
      Deployment deployment,
      Map<String, String> environment,
      @Nullable Cache cache) {
    super(scope, spec.name());
    // LocalStack writes to /aws/lambda/NAME whatever group a function is given, so there both are
    // named.
    String fixedName =
        deployment.isLocalStack() ? "Linklet-" + deployment.stage() + "-" + spec.name() : null;
    logs =
        Logs.builder(this, "Log", deployment)
            .logGroupName(fixedName == null ? null : "/aws/lambda/" + fixedName)
            .build();

    var builder =
        Function.Builder.create(this, "Function")
            .runtime(Runtime.JAVA_25)
            .architecture(Architecture.ARM_64)
            .code(Code.fromAsset(FunctionJars.of(spec).toString()))
            .handler(spec.handler())
            .memorySize(spec.memoryMb())
            .timeout(Duration.seconds(spec.timeoutSeconds()))
            .environment(Map.copyOf(environment))
            .environmentEncryption(deployment.key())
            .functionName(fixedName)
            .role(FunctionRole.create(this, spec, deployment, logs))
            .logGroup(logs);
    if (spec.usesEngine()) {
      builder.ephemeralStorageSize(Size.gibibytes(10));
    } else {
      builder.snapStart(SnapStartConf.ON_PUBLISHED_VERSIONS);
    }
    if (cache != null) {
      builder.vpc(cache.vpc()).vpcSubnets(cache.subnets()).securityGroups(List.of(cache.clients()));
    }
    function = builder.build();
    alias = function.addAlias("live");
    Annotations.of(function).acknowledgeWarning("@aws-cdk/aws-lambda:snapStartRequirePublish");

    // After 14 idle days, a function with SnapStart or in a VPC fails its next call.
    schedule =
        Rule.Builder.create(this, "Ping")
            .schedule(Schedule.rate(spec.schedule()))
            .targets(
                List.of(
                    LambdaFunction.Builder.create(alias)
                        .event(RuleTargetInput.fromObject(Map.of("ping", true)))
                        .build()))
            .build();
  }

  /** A new version takes requests only once {@code first} is deployed. */
  void deployAfter(IConstruct first) {
    alias.getNode().addDependency(first);
  }

  /** The alias alone, without the permissions and mappings that hang under it. */
  IConstruct liveVersion() {
    return requireNonNull(alias.getNode().getDefaultChild());
  }

  Rule schedule() {
    return schedule;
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

  IRole role() {
    return requireNonNull(function.getRole());
  }

  LogGroup logs() {
    return logs;
  }
}
