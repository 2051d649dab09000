package dev.linklet.infra;

import software.amazon.awscdk.RemovalPolicy;
import software.amazon.awscdk.services.logs.LogGroup;
import software.amazon.awscdk.services.logs.RetentionDays;
import software.constructs.Construct;

/** Log groups as every part of the service has them. */
final class Logs {
  private Logs() {}

  static LogGroup group(Construct scope, String id) {
    return builder(scope, id).build();
  }

  static LogGroup.Builder builder(Construct scope, String id) {
    return LogGroup.Builder.create(scope, id)
        .retention(RetentionDays.ONE_MONTH)
        .removalPolicy(RemovalPolicy.DESTROY);
  }
}
