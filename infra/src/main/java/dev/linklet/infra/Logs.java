package dev.linklet.infra;

import java.util.Map;
import software.amazon.awscdk.ArnComponents;
import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.logs.LogGroup;
import software.constructs.Construct;

/** Log groups as every part of the service has them. */
final class Logs {
  private Logs() {}

  static LogGroup.Builder builder(Construct scope, String id, Deployment deployment) {
    deployment.allowKey(
        "logs.amazonaws.com",
        Map.of(
            "ArnLike",
            Map.of(
                "kms:EncryptionContext:aws:logs:arn",
                Stack.of(scope)
                    .formatArn(ArnComponents.builder().service("logs").resource("*").build()))));
    return LogGroup.Builder.create(scope, id)
        .retention(deployment.props().logRetention)
        .encryptionKey(deployment.key())
        .removalPolicy(RemovalPolicy.DESTROY);
  }
}
