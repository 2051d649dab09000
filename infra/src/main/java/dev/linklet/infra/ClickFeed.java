package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.event.EventLine;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import software.amazon.awscdk.CfnResource;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.cloudwatch.Metric;
import software.amazon.awscdk.services.cloudwatch.MetricOptions;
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
  private final Map<String, IMetric> losses = new TreeMap<>();

  ClickFeed(
      Construct scope,
      Deployment deployment,
      LinkletFunction clicks,
      List<LinkletFunction> sources) {
    super(scope, "ClickFeed");
    failed = Queues.builder(this, "Failed", deployment).build();
    Nag.accept(failed, "SQS3", "This is itself the queue for failures");
    clicks
        .alias()
        .configureAsyncInvoke(
            EventInvokeConfigOptions.builder().onFailure(new SqsDestination(failed)).build());
    if (deployment.key() != null) {
      Nag.accept(
          clicks.role().getNode().findChild("DefaultPolicy"),
          "IAM5",
          "CDK's grant for a destination names these families of actions, on the one key",
          "Action::kms:GenerateDataKey*",
          "Action::kms:ReEncrypt*");
    }

    for (LinkletFunction source : sources) {
      SubscriptionFilter filter =
          SubscriptionFilter.Builder.create(this, source.name())
              .logGroup(source.logs())
              .destination(new LambdaDestination(clicks.alias()))
              .filterPattern(FilterPattern.literal("{ $." + EventLine.MARK + " >= 1 }"))
              .build();
      losses.put(source.name() + "DeliveryErrors", deliveryErrors(source, filter));
      Outputs.add(this, source.name() + "LogGroup", source.logs().getLogGroupName());
    }
    for (String name : List.of("AsyncEventsDropped", "DestinationDeliveryFailures")) {
      losses.put(
          name, clicks.function().metric(name, MetricOptions.builder().statistic("Sum").build()));
    }
    Outputs.add(this, "ClicksAlias", clicks.alias().getFunctionArn());
    Outputs.add(this, "FailedClicksQueue", failed.getQueueUrl());
  }

  private static IMetric deliveryErrors(LinkletFunction source, SubscriptionFilter filter) {
    var resource = (CfnResource) requireNonNull(filter.getNode().getDefaultChild());
    return Metric.Builder.create()
        .namespace("AWS/Logs")
        .metricName("DeliveryErrors")
        .dimensionsMap(
            Map.of(
                "LogGroupName",
                source.logs().getLogGroupName(),
                "DestinationType",
                "Lambda",
                "FilterName",
                resource.getRef()))
        .statistic("Sum")
        .build();
  }

  /** The metrics, by alarm name, that show log lines which were not counted. */
  Map<String, IMetric> losses() {
    return losses;
  }

  IMetric failedBatches() {
    return failed.metricApproximateNumberOfMessagesVisible();
  }
}
