package dev.linklet.infra;

import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.lambda.EventSourceMappingOptions;
import software.amazon.awscdk.services.sqs.DeadLetterQueue;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/**
 * Carries deliveries from the clicks function to the webhooks function, and keeps those that it
 * cannot process.
 */
final class WebhookQueue extends Construct {
  /** A day of retries takes about 40 receives. The rest are for faults of the function itself. */
  private static final int MOST_RECEIVES = 200;

  /** Leaves the account's concurrency to the redirects, however long the backlog is. */
  private static final int MOST_INSTANCES = 50;

  private final Queue waiting;
  private final Queue failed;

  WebhookQueue(Construct scope, Deployment deployment) {
    super(scope, "WebhookQueue");
    failed = Queues.builder(this, "Failed", deployment).build();
    waiting =
        Queues.builder(this, "Waiting", deployment)
            // Lambda asks for six times the function's timeout, to have room for throttled calls.
            .visibilityTimeout(Duration.seconds(6 * FunctionSpec.WEBHOOKS.timeoutSeconds()))
            .deadLetterQueue(
                DeadLetterQueue.builder().queue(failed).maxReceiveCount(MOST_RECEIVES).build())
            .build();
    Outputs.add(this, "FailedWebhooksQueue", failed.getQueueUrl());
  }

  void connect(LinkletFunction sender, LinkletFunction consumer) {
    waiting.grant(sender.function(), "sqs:SendMessage");
    waiting.grant(
        consumer.function(),
        "sqs:ReceiveMessage",
        "sqs:DeleteMessage",
        "sqs:GetQueueAttributes",
        "sqs:ChangeMessageVisibility");
    consumer
        .alias()
        .addEventSourceMapping(
            "Queue",
            EventSourceMappingOptions.builder()
                .eventSourceArn(waiting.getQueueArn())
                .batchSize(10)
                .maxConcurrency(MOST_INSTANCES)
                .reportBatchItemFailures(true)
                .build());
  }

  String url() {
    return waiting.getQueueUrl();
  }

  IMetric failedMessages() {
    return failed.metricApproximateNumberOfMessagesVisible();
  }
}
