package dev.linklet.infra;

import dev.linklet.eventlog.EventLine;
import java.util.List;
import software.amazon.awscdk.CfnOutput;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.lambda.EventInvokeConfigOptions;
import software.amazon.awscdk.services.lambda.destinations.SqsDestination;
import software.amazon.awscdk.services.logs.FilterPattern;
import software.amazon.awscdk.services.logs.SubscriptionFilter;
import software.amazon.awscdk.services.logs.destinations.LambdaDestination;
import software.amazon.awscdk.services.sqs.Queue;
import software.constructs.Construct;

/**
 * Sends the functions' event lines to the clicks function, and keeps the batches that it fails on.
 */
final class ClickFeed extends Construct {
  private final Queue failed;

  ClickFeed(Construct scope, LinkletFunction clicks, List<LinkletFunction> sources) {
    super(scope, "ClickFeed");
    failed = Queues.builder(this, "Failed").build();
    Nag.accept(failed, "SQS3", "This is itself the queue for failures");
    clicks
        .alias()
        .configureAsyncInvoke(
            EventInvokeConfigOptions.builder().onFailure(new SqsDestination(failed)).build());

    for (LinkletFunction source : sources) {
      SubscriptionFilter.Builder.create(this, source.name())
          .logGroup(source.logs())
          .destination(new LambdaDestination(clicks.alias()))
          .filterPattern(FilterPattern.literal("{ $." + EventLine.MARK + " >= 1 }"))
          .build();
      output(source.name() + "LogGroup", source.logs().getLogGroupName());
    }
    output("ClicksAlias", clicks.alias().getFunctionArn());
    output("FailedClicksQueue", failed.getQueueUrl());
  }

  private void output(String name, String value) {
    CfnOutput.Builder.create(Stack.of(this), name).value(value).build();
  }

  IMetric failedBatches() {
    return failed.metricApproximateNumberOfMessagesVisible();
  }
}
