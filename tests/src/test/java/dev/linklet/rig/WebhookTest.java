package dev.linklet.rig;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test with a {@link WebhookPipeline} and a receiver. */
public abstract class WebhookTest extends ServiceTest {
  protected Receiver receiver;
  protected WebhookPipeline pipeline;

  @BeforeEach
  final void startPipeline() throws IOException {
    // The library's verifier holds a delivery's timestamp against the real time.
    service.clock.set(Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    service.set("WEBHOOKS_ALLOW_PRIVATE=true");
    app = service.instance();
    receiver = new Receiver();
    pipeline = new WebhookPipeline(service);
  }

  @AfterEach
  final void stopPipeline() throws InterruptedException {
    pipeline.close();
    receiver.close();
  }

  protected final Reply subscribe(String url, String... events) {
    return app.api("POST", "/webhooks", "url", url, "events", events).expect(201);
  }

  /** Takes the log so far through the clicks function, and both of its queues through theirs. */
  protected final void deliverAll() {
    pipeline.publish(service.log);
    pipeline.countClicks();
    pipeline.awaitEmpty();
  }

  /** Runs the schedule, ten seconds apart, until something holds. */
  protected final void sendUntil(BooleanSupplier done) {
    await()
        .pollInterval(Duration.ofMillis(1))
        .atMost(Duration.ofMinutes(1))
        .until(
            () -> {
              pipeline.after(Duration.ofSeconds(10));
              return done.getAsBoolean();
            });
  }

  protected static String path(Reply webhook) {
    return "/webhooks/" + webhook.text("id");
  }

  protected final String statusOf(Reply webhook) {
    return app.api("GET", "/webhooks")
        .json()
        .get("webhooks")
        .valueStream()
        .filter(each -> each.get("id").asText().equals(webhook.text("id")))
        .findAny()
        .orElseThrow()
        .get("status")
        .asText();
  }

  protected final JsonNode deliveries(Reply webhook) {
    return app.api("GET", path(webhook) + "/deliveries").expect(200).json().path("deliveries");
  }

  protected final JsonNode latestDelivery(Reply webhook) {
    return deliveries(webhook).path(0);
  }
}
