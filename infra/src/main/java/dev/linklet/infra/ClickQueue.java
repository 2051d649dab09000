package dev.linklet.infra;

import software.amazon.awscdk.Duration;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.lambda.EventSourceMappingOptions;
import software.amazon.awscdk.services.sqs.DeadLetterQueue;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/**
 * Carries rows from the clicks function to the insights function, and keeps those that it cannot
 * take.
 */
final class ClickQueue extends Construct {
  /** Rows come back for as long as the migration runs or the function fails: about five days. */
  private static final int MOST_RECEIVES = 1000;

  /**
   * A batch costs its puts and its run however few clicks it has, so a quiet service collects them
   * for a while.
   */
  private static final int WINDOW_SECONDS = 60;

  /** Batches are committed one at a time, and this is the fewest that Lambda allows. */
  private static final int MOST_INSTANCES = 2;

  private final Queue waiting;
  private final Queue failed;

  ClickQueue(Construct scope, Deployment deployment) {
    super(scope, "ClickQueue");
    failed = Queues.builder(this, "Failed", deployment).build();
    waiting =
        Queues.builder(this, "Waiting", deployment)
            // Lambda suggests six times the timeout, to save receives. Here a short delay matters
            // more.
            .visibilityTimeout(
                Duration.seconds(FunctionSpec.INSIGHTS.timeoutSeconds() + 2 * WINDOW_SECONDS))
            .deadLetterQueue(
                DeadLetterQueue.builder().queue(failed).maxReceiveCount(MOST_RECEIVES).build())
            .build();
    Outputs.add(this, "FailedRowsQueue", failed.getQueueUrl());
  }

  /** Gives the mapping that starts the consumer's work. */
  Construct connect(LinkletFunction sender, LinkletFunction consumer) {
    Outputs.add(this, "InsightsAlias", consumer.alias().getFunctionArn());
    waiting.grant(sender.function(), "sqs:SendMessage");
    waiting.grant(
        consumer.function(), "sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes");
    return consumer
        .alias()
        .addEventSourceMapping(
            "Queue",
            EventSourceMappingOptions.builder()
                .eventSourceArn(waiting.getQueueArn())
                .batchSize(10_000)
                .maxBatchingWindow(Duration.seconds(WINDOW_SECONDS))
                .maxConcurrency(MOST_INSTANCES)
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
