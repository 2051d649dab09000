package dev.linklet.infra;

import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.sqs.Queue;
import software.amazon.awscdk.services.sqs.QueueEncryption;
import software.constructs.Construct;

/** Queues as every part of the service has them. */
final class Queues {
  private Queues() {}

  static Queue.Builder builder(Construct scope, String id, Deployment deployment) {
    return Queue.Builder.create(scope, id)
        .retentionPeriod(Duration.days(14))
        .encryption(deployment.key() == null ? QueueEncryption.SQS_MANAGED : QueueEncryption.KMS)
        .encryptionMasterKey(deployment.key())
        .enforceSsl(true);
  }
}
