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
  /** A message comes back only while the function or the table is failing: for about four days. */
  private static final int MOST_RECEIVES = 1000;

  private final Queue waiting;
  private final Queue failed;
  private final int concurrency;

  WebhookQueue(Construct scope, Deployment deployment) {
    super(scope, "WebhookQueue");
    concurrency = deployment.props().webhookConcurrency;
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
        consumer.function(), "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes");
    consumer
        .alias()
        .addEventSourceMapping(
            "Queue",
            EventSourceMappingOptions.builder()
                .eventSourceArn(waiting.getQueueArn())
                .batchSize(10)
                .maxConcurrency(concurrency)
                .reportBatchItemFailures(true)
                .build());
  }

  String url() {
    return waiting.getQueueUrl();
  }

  IMetric lag() {
    return waiting.metricApproximateAgeOfOldestMessage();
  }

  IMetric failedMessages() {
    return failed.metricApproximateNumberOfMessagesVisible();
  }
}
