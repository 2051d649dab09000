package dev.linklet.webhooks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Reply;
import dev.linklet.rig.WebhookTest;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailingReceiversTest extends WebhookTest {
  private static final Duration MINUTE = Duration.ofMinutes(1);

  @Test
  void aDeadReceiverCostsTheOthersNothingAndGetsItsBacklogAtABoundedRate() throws IOException {
    try (var healthy = new Receiver()) {
      Reply dead = subscribe(receiver.url(), "link.created");
      subscribe(healthy.url(), "link.created");
      receiver.answer(_call -> 503);
      app.links(400, _n -> Map.of("url", URL));
      deliverAll();

      assertThat(healthy.accepted()).hasSize(400);
      assertThat(statusOf(dead)).isEqualTo("failing");
      int tried = receiver.arrivals();
      assertThat(tried).isLessThan(100);
      pipeline.after(MINUTE);
      pipeline.after(Duration.ofSeconds(1));
      assertThat(receiver.arrivals()).as("one probe").isEqualTo(tried + 1);

      receiver.answer(_call -> 204);
      pipeline.after(MINUTE);
      assertThat(receiver.accepted()).hasSizeBetween(1, 100);
      assertThat(statusOf(dead)).isEqualTo("active");
      sendUntil(() -> receiver.accepted().size() == 400);
      assertThat(receiver.accepted()).extracting(Receiver.Call::id).doesNotHaveDuplicates();
      assertThat(
              service.items().stream()
                  .map(item -> item.text("pk"))
                  .filter(name -> name.startsWith("deliveries#" + dead.text("id")))
                  .collect(groupingBy(name -> name, counting()))
                  .values())
          .hasSize(8)
          .allMatch(count -> count < 100);

      pipeline.after(Duration.ofMinutes(6));
      assertThat(service.items()).noneMatch(item -> item.text("pk").equals("backlogs"));
    }
  }

  @Test
  void retriesHaveJitterAndSpanThreeDaysAndWhatFailedCanBeSentAgain() {
    Reply webhook = subscribe(receiver.url(), "link.created");
    receiver.answer(_call -> 307);
    app.links(4, _n -> Map.of("url", URL));
    deliverAll();
    assertThat(deliveries(webhook).findValuesAsText("nextAttemptAt").stream().distinct())
        .hasSizeGreaterThan(1)
        .allMatch(time -> Instant.parse(time).isBefore(service.clock.instant().plusSeconds(10)));

    for (int hour = 1; hour < 72; hour++) {
      pipeline.after(Duration.ofHours(1));
    }
    assertThat(deliveries(webhook).findValuesAsText("status")).containsOnly("pending");
    pipeline.after(Duration.ofHours(7));
    assertThat(deliveries(webhook).findValuesAsText("status")).containsOnly("failed");
    assertThat(deliveries(webhook).findValues("attempts").stream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(receiver.arrivals());
    assertThat(latestDelivery(webhook).get("error").asText())
        .contains("307", "redirects are not followed");
    assertThat(latestDelivery(webhook).hasNonNull("nextAttemptAt")).isFalse();
    assertThat(service.log).filteredOn(line -> line.contains("did not reach")).hasSize(1);

    receiver.answer(_call -> 204);
    assertThat(app.api("POST", path(webhook) + "/resend").expect(202).json().get("queued").asInt())
        .isEqualTo(4);
    pipeline.after(Duration.ofHours(1));
    sendUntil(() -> receiver.accepted().size() == 4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void retryAfterHoldsEveryDeliveryToThatReceiver(boolean asDate) {
    subscribe(receiver.url(), "link.created");
    receiver.retryAfter =
        asDate
            ? DateTimeFormatter.RFC_1123_DATE_TIME.format(
                service.clock.instant().plusSeconds(3600).atZone(ZoneOffset.UTC))
            : "3600";
    receiver.answer(call -> call == 1 ? 429 : 204);
    app.link(URL);
    deliverAll();
    app.link(URL);
    deliverAll();

    pipeline.after(Duration.ofMinutes(59));
    assertThat(receiver.arrivals()).isOne();
    pipeline.after(Duration.ofMinutes(2));
    sendUntil(() -> receiver.accepted().size() == 2);
  }

  @Test
  void goneDisablesTheWebhookUntilItIsResumed() {
    Reply webhook = subscribe(receiver.url(), "link.created");
    receiver.answer(call -> call == 1 ? 410 : 204);
    app.link(URL);
    deliverAll();
    app.link(URL);
    deliverAll();
    pipeline.after(Duration.ofHours(1));

    assertThat(statusOf(webhook)).isEqualTo("disabled");
    assertThat(deliveries(webhook)).hasSize(1);
    assertThat(receiver.arrivals()).isOne();
    assertThat(service.log)
        .anyMatch(line -> line.contains("WebhookFailures") && line.contains("410"));

    app.api("PATCH", path(webhook), "paused", false).expect(200);
    pipeline.after(MINUTE);
    assertThat(receiver.accepted()).hasSize(1);
  }

  @Test
  void aSlowReceiverIsLeftToTheSchedule() {
    subscribe(receiver.url(), "link.created");
    receiver.answer(
        _call -> {
          service.clock.advance(Duration.ofSeconds(6));
          return 204;
        });
    app.link(URL);
    deliverAll();
    app.link(URL);
    deliverAll();

    assertThat(receiver.arrivals()).isOne();
    pipeline.after(MINUTE);
    assertThat(receiver.accepted()).hasSize(2);
  }

  @Test
  void aDeletedWebhookIsNotRetried() {
    Reply webhook = subscribe(receiver.url(), "link.created");
    receiver.answer(_call -> 500);
    app.link(URL);
    deliverAll();

    app.api("DELETE", path(webhook)).expect(204);
    pipeline.after(Duration.ofDays(4));

    assertThat(receiver.arrivals()).isOne();
    assertThat(service.log).noneMatch(line -> line.contains("did not reach"));
  }
}
