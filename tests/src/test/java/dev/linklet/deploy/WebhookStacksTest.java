package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.deadline.Concurrently;
import org.junit.jupiter.api.Test;

class WebhookStacksTest {
  @Test
  void theQueueFeedsTheWebhooksFunction() {
    assertQueueFeedsFunction(Synthesis.of().template("Service"));
  }

  @Test
  void soItDoesOnLocalStack() {
    assertQueueFeedsFunction(Synthesis.of("target=localstack").template("Service"));
  }

  @Test
  void deadLettersAndDeliveriesGivenUpRaiseAlarms() {
    Template service = Synthesis.of().template("Service");
    String failed = service.id("SQS::Queue", "WebhookQueueFailed");
    assertThat(service.all("CloudWatch::Alarm").values())
        .anyMatch(alarm -> alarm.path("Dimensions").toString().contains(failed))
        .anyMatch(
            alarm ->
                alarm.toString().contains("ApproximateAgeOfOldestMessage")
                    && alarm.toString().contains("WebhookQueueWaiting"))
        .anyMatch(alarm -> alarm.path("MetricName").asText().equals("WebhookFailures"));
  }

  @Test
  void queuesAndSchedulesLeaveANewAccountRoomForRedirectsAndTheDeployNamesItsQuota() {
    Template service = Synthesis.of().template("Service");
    int queues =
        service.json().findValues("MaximumConcurrency").stream().mapToInt(JsonNode::asInt).sum();
    long schedules =
        service.json().findValuesAsText("ScheduleExpression").stream()
            .filter("rate(1 minute)"::equals)
            .count();

    assertThat(service.json().findValues("MaximumConcurrency"))
        .hasSameSizeAs(service.all("Lambda::EventSourceMapping").values());
    assertThat(queues + schedules).isEqualTo(6);
    assertThat(service.json().at("/Outputs/QuotaToCheck/Value").asText())
        .contains("Concurrent executions");
  }

  private static void assertQueueFeedsFunction(Template service) {
    JsonNode mapping = service.named("Lambda::EventSourceMapping", "Webhooks");
    assertThat(mapping.at("/FunctionResponseTypes/0").asText())
        .isEqualTo("ReportBatchItemFailures");
    assertThat(mapping.get("BatchSize").asInt())
        .as("a whole batch is sent side by side")
        .isLessThanOrEqualTo(Concurrently.WIDTH);

    JsonNode function =
        service.all("Lambda::Function").get(service.functionBehind(mapping.get("FunctionName")));
    assertThat(function.get("Handler").asText()).endsWith(".WebhooksHandler");
    assertThat(function.has("VpcConfig")).isFalse();

    JsonNode queue =
        service.all("SQS::Queue").get(mapping.at("/EventSourceArn/Fn::GetAtt/0").asText());
    assertThat(queue.get("VisibilityTimeout").asInt())
        .isEqualTo(6 * function.get("Timeout").asInt());
    assertThat(queue.at("/RedrivePolicy/maxReceiveCount").asInt()).isEqualTo(1000);
    assertThat(queue.at("/RedrivePolicy/deadLetterTargetArn/Fn::GetAtt/0").asText())
        .startsWith("WebhookQueueFailed");
  }
}
