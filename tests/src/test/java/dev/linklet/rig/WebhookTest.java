package dev.linklet.rig;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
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

  protected final JsonNode latestDelivery(Reply webhook) {
    return app.api("GET", "/webhooks/" + webhook.text("id") + "/deliveries")
        .expect(200)
        .json()
        .path("deliveries")
        .path(0);
  }
}
