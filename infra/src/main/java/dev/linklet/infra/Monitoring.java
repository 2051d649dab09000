package dev.linklet.infra;

import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awscdk.Duration;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.services.apigatewayv2.HttpApi;
import software.amazon.awscdk.services.cloudwatch.Alarm;
import software.amazon.awscdk.services.cloudwatch.AlarmStatusWidget;
import software.amazon.awscdk.services.cloudwatch.Dashboard;
import software.amazon.awscdk.services.cloudwatch.GraphWidget;
import software.amazon.awscdk.services.cloudwatch.IMetric;
import software.amazon.awscdk.services.cloudwatch.MetricOptions;
import software.amazon.awscdk.services.cloudwatch.TreatMissingData;
import software.amazon.awscdk.services.cloudwatch.actions.SnsAction;
import software.amazon.awscdk.services.iam.PolicyStatement;
import software.amazon.awscdk.services.iam.ServicePrincipal;
import software.amazon.awscdk.services.sns.ITopic;
import software.amazon.awscdk.services.sns.Topic;
import software.amazon.awscdk.services.sns.subscriptions.EmailSubscription;
import software.constructs.Construct;

/** The alarms and the dashboard. docs/operations.md says what to do about each alarm. */
final class Monitoring extends Construct {
  private static final String CLOUDWATCH = "cloudwatch.amazonaws.com";

  private final String stage;
  private final ITopic topic;
  private final List<Alarm> alarms = new ArrayList<>();

  Monitoring(
      Construct scope,
      Deployment deployment,
      HttpApi api,
      List<LinkletFunction> functions,
      ClickFeed feed,
      ClickQueue rows,
      WebhookQueue queue) {
    super(scope, "Monitoring");
    stage = deployment.stage();
    ITopic given = deployment.props().alarmTopic;
    topic = given == null ? ownTopic(deployment) : given;
    Optional.ofNullable(deployment.props().alarmEmail)
        .ifPresent(address -> topic.addSubscription(new EmailSubscription(address)));

    alarm("ServerErrors", api.metricServerError(), 5, "Requests are failing with 5xx");
    alarm("StoreErrors", own(Metric.STORE_ERROR), 5, "DynamoDB is failing or slow");
    alarm("BreakerOpen", own(Metric.BREAKER_OPEN), 10, "The cache cannot be reached");
    alarm(
        "UncountedClicks", feed.failedBatches(), 1, "Batches of clicks are waiting to be replayed");
    feed.losses()
        .forEach(
            (name, metric) -> alarm(name, metric, 1, "Log lines did not reach the click files"));
    alarm("ClickLag", rows.lag(), 900, "Clicks have waited a quarter of an hour to be counted");
    alarm(
        "UnprocessedRows", rows.failedMessages(), 1, "Clicks are waiting in the dead-letter queue");
    functions.stream()
        .filter(each -> each.name().equals(FunctionSpec.INSIGHTS.name()))
        .forEach(
            insights ->
                alarm(
                    "InsightsErrors",
                    insights.function().metricErrors(),
                    3,
                    "The insights function is failing"));
    alarm(
        "WebhookFailures",
        own(Metric.WEBHOOK_FAILURE),
        1,
        "A delivery was given up after three days, or a webhook was disabled");
    alarm(
        "WebhookLag",
        queue.lag(),
        900,
        "Webhooks have waited a quarter of an hour for their first attempt");
    alarm(
        "UnprocessedWebhooks",
        queue.failedMessages(),
        1,
        "Webhooks are waiting in the dead-letter queue");
    functions.forEach(
        each ->
            alarm(
                each.name() + "Throttles",
                each.function().metricThrottles(),
                1,
                "The account is out of Lambda concurrency"));

    var p99 = MetricOptions.builder().statistic("p99").build();
    var dashboard = Dashboard.Builder.create(this, "Dashboard").build();
    dashboard.addWidgets(
        AlarmStatusWidget.Builder.create().title("Alarms").alarms(alarms).width(24).build());
    dashboard.addWidgets(
        graph(
            "Requests",
            List.of(api.metricCount(), api.metricClientError(), api.metricServerError())),
        graph(
            "Latency",
            List.of(
                api.metricLatency(MetricOptions.builder().statistic("p50").build()),
                api.metricLatency(p99))),
        graph(
            "Lookups by tier",
            List.of(own(Metric.MEMORY_HIT), own(Metric.REDIS_HIT), own(Metric.CACHE_MISS))),
        graph(
            "Faults",
            List.of(
                own(Metric.STORE_ERROR),
                own(Metric.BREAKER_OPEN),
                own(Metric.INTERNAL_ERROR),
                own(Metric.WEBHOOK_FAILURE),
                own(Metric.SIGN_IN_FAILURE),
                own(Metric.BROKEN_LINE))),
        graph(
            "Function time, p99",
            functions.stream().map(each -> each.function().metricDuration(p99)).toList()),
        graph(
            "Function errors",
            functions.stream().map(each -> each.function().metricErrors()).toList()));
  }

  private Topic ownTopic(Deployment deployment) {
    var own =
        Topic.Builder.create(this, "Alarms").enforceSsl(true).masterKey(deployment.key()).build();
    Map<String, Object> fromThisAccount =
        Map.of("StringEquals", Map.of("aws:SourceAccount", Stack.of(this).getAccount()));
    // The SSL rule replaces the topic's default policy, which would have let alarms publish.
    own.addToResourcePolicy(
        PolicyStatement.Builder.create()
            .principals(List.of(new ServicePrincipal(CLOUDWATCH)))
            .actions(List.of("sns:Publish"))
            .resources(List.of(own.getTopicArn()))
            .conditions(fromThisAccount)
            .build());
    deployment.allowKey(CLOUDWATCH, fromThisAccount);
    return own;
  }

  private void alarm(String name, IMetric metric, int threshold, String description) {
    var alarm =
        Alarm.Builder.create(this, name)
            .metric(metric)
            .threshold(threshold)
            .evaluationPeriods(1)
            .treatMissingData(TreatMissingData.NOT_BREACHING)
            .alarmDescription(description)
            .build();
    alarm.addAlarmAction(new SnsAction(topic));
    alarms.add(alarm);
  }

  private IMetric own(Metric metric) {
    return software.amazon.awscdk.services.cloudwatch.Metric.Builder.create()
        .namespace(Log.NAMESPACE)
        .metricName(metric.metricName())
        .dimensionsMap(Map.of(Log.DIMENSION, stage))
        .statistic("Sum")
        .period(Duration.minutes(5))
        .build();
  }

  private static GraphWidget graph(String title, List<? extends IMetric> metrics) {
    return GraphWidget.Builder.create().title(title).left(metrics).width(8).build();
  }
}
