package dev.linklet.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Reply;
import dev.linklet.rig.WebhookPipeline;
import dev.linklet.rig.WebhookTest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.services.sqs.model.SqsException;

class WebhookDeliveryTest extends WebhookTest {
  @Test
  void aThousandUsedLinksGiveAThousandIdsDespiteRepeatedLinesAndFailedCalls() throws Exception {
    Reply webhook = subscribe(receiver.url(), "link.used");
    receiver.answer(call -> call % 3 == 0 && call < 1300 ? 500 : 204);
    List<String> codes =
        app.links(
            1000,
            n -> Map.of("url", URL, "type", "once", "direct", true, "externalId", "order-" + n));
    Parallel.run(
        1000,
        4,
        n -> service.either(n).visit(codes.get(n), "user-agent", Instance.BROWSER).expect(302));
    var lines = new ArrayList<>(service.log);

    Concurrently.chunks(lines, 700).forEach(pipeline::publish);
    Collections.shuffle(lines, new Random(18));
    Concurrently.chunks(lines.subList(0, lines.size() / 2), 300).forEach(pipeline::publish);
    pipeline.awaitEmpty();
    sendUntil(() -> receiver.accepted().stream().map(Receiver.Call::id).distinct().count() == 1000);

    assertThat(receiver.calls.stream().map(Receiver.Call::id).distinct()).hasSize(1000);
    assertThat(
            receiver.accepted().stream()
                .map(call -> call.json().at("/data/link/externalId").asText())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            IntStream.range(0, 1000).mapToObj(n -> "order-" + n).toList());
    for (Receiver.Call call : receiver.calls) {
      call.verify(webhook.text("secret"));
    }
  }

  @Test
  void aQueueThatIsDownLosesNoEventAndDoublesNoClick() {
    subscribe(receiver.url(), "link.clicked");
    String code = app.link(URL);
    for (int n = 0; n < 25; n++) {
      app.visit(code, "user-agent", Instance.BROWSER, "test-address", "192.0.2." + n);
    }

    pipeline.proxy.fail(call -> call.operation().startsWith("Send") ? Fault.ERROR_500 : Fault.NONE);
    assertThatThrownBy(() -> pipeline.publish(service.log)).isInstanceOf(SqsException.class);
    pipeline.proxy.heal();
    assertThat(clicks(code)).isEqualTo(25);
    deliverAll();

    assertThat(receiver.accepted())
        .extracting(Receiver.Call::id)
        .hasSize(25)
        .doesNotHaveDuplicates();
    assertThat(clicks(code)).isEqualTo(25);
  }

  @Test
  void aClickQueueThatIsDownHoldsUpNoWebhook() {
    subscribe(receiver.url(), "link.created");
    app.link(URL);
    TextQueue down =
        _text -> {
          throw new IllegalStateException("down");
        };
    assertThatThrownBy(() -> pipeline.publishTo(down, service.log)).hasMessage("down");
    await().until(() -> receiver.accepted().size() == 1);
  }

  @Test
  void anyCharacterOfAnExternalIdGetsThroughTheQueue() {
    subscribe(receiver.url(), "link.created");
    List<String> ids = List.of("a\uffffb", "a\ufffeb", "Zoë 東京 🙂", "back\\slash $1");
    ids.forEach(id -> app.link(URL, "externalId", id));
    deliverAll();

    assertThat(receiver.accepted())
        .extracting(call -> call.json().at("/data/link/externalId").asText())
        .containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void oneRefusedMessageLosesNoOther() {
    subscribe(receiver.url(), "link.created");
    app.links(300, n -> Map.of("url", URL, "externalId", n == 3 ? "refused" : "order-" + n));
    pipeline.proxy.fail(
        call -> call.body().toString().contains("refused") ? Fault.REFUSE : Fault.NONE);

    assertThatThrownBy(() -> pipeline.publish(service.log))
        .hasMessageContaining("refused 1 of 300");
    pipeline.awaitEmpty();
    assertThat(receiver.accepted()).hasSize(299);
  }

  @Test
  void aSlowReceiverDoesNotDelayAnother() throws IOException {
    var answer = new CompletableFuture<Integer>();
    try (var slow = new Receiver()) {
      slow.answer(_call -> answer.join());
      Reply slowWebhook = subscribe(slow.url(), "link.created");
      subscribe(receiver.url(), "link.created");
      app.links(30, _n -> Map.of("url", URL));

      pipeline.publish(service.log);
      await().until(() -> receiver.accepted().size() == 30 && slow.arrivals() == 30);
      assertThat(latestDelivery(slowWebhook).path("attempts").asInt())
          .as("attempts that have ended")
          .isZero();

      answer.complete(204);
      pipeline.awaitEmpty();
      assertThat(slow.accepted()).hasSize(30);
    } finally {
      answer.complete(204);
    }
  }

  @Test
  void byDefaultALoopbackReceiverIsRefusedAndNotConnectedTo() throws InterruptedException {
    String url = receiver.url().replace("http:", "https:");
    service.first.api("POST", "/webhooks", "url", url).expect(400);
    Reply webhook = subscribe(url, "link.created");
    pipeline.close();
    service.set("WEBHOOKS_ALLOW_PRIVATE=false");
    pipeline = new WebhookPipeline(service);

    app.link(URL);
    pipeline.publish(service.log);

    await()
        .untilAsserted(
            () ->
                assertThat(latestDelivery(webhook).path("error").asText())
                    .contains("not a public one"));
  }

  private int clicks(String code) {
    pipeline.countClicks();
    return app.api("GET", "/links/" + code + "/stats").expect(200).json().get("clicks").asInt();
  }
}
