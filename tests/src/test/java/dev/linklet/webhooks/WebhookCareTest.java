package dev.linklet.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.rig.Cli;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.WebhookTest;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WebhookCareTest extends WebhookTest {
  private Cli linklet(Object... arguments) throws IOException {
    return Cli.run(
            Map.of("LINKLET_URL", service.serve(), "LINKLET_API_KEY", Service.ADMIN_KEY), arguments)
        .expect(0);
  }

  @Test
  void aPausedWebhooksEventsWaitAndOneCanBeSentAgain() throws IOException {
    Reply webhook = subscribe(receiver.url(), "link.created");
    assertThat(linklet("webhooks", "pause", webhook.text("id")).out()).contains("paused");
    app.link(URL, "externalId", "order-42");
    deliverAll();
    pipeline.after(Duration.ofDays(1));
    assertThat(receiver.calls).isEmpty();
    assertThat(service.items())
        .filteredOn(item -> item.text("pk").startsWith("deliveries#"))
        .singleElement()
        .asString()
        .doesNotContain("order-42");

    linklet("webhooks", "resume", webhook.text("id"));
    pipeline.after(Duration.ofMinutes(1));
    Receiver.Call first = receiver.calls.element();
    assertThat(linklet("webhooks", "resend", webhook.text("id")).out()).contains("queued: 0");
    assertThat(linklet("webhooks", "resend", webhook.text("id"), "--delivery", first.id()).out())
        .contains("queued: 1");
    pipeline.after(Duration.ofMinutes(1));

    assertThat(receiver.accepted())
        .hasSize(2)
        .allMatch(call -> call.id().equals(first.id()) && call.body().equals(first.body()));
    app.api("POST", path(webhook) + "/resend", "delivery", "msg_unknown").expect(404);
    assertThat(app.api("GET", "/audit").body()).contains("paused", "resumed", "sent again");
  }

  @Test
  void bothSecretsSignUntilTheGraceEnds() throws Exception {
    Reply webhook = subscribe(receiver.url(), "link.created");
    String fresh =
        linklet("webhooks", "rotate", webhook.text("id"), "--grace", "1m", "--json")
            .json()
            .get("secret")
            .asText();
    app.link(URL);
    deliverAll();
    service.clock.advance(Duration.ofMinutes(1));
    app.link(URL);
    deliverAll();

    Receiver.Call during = receiver.accepted().get(0);
    Receiver.Call after = receiver.accepted().get(1);
    during.verify(webhook.text("secret"));
    during.verify(fresh);
    after.verify(fresh);
    assertThatThrownBy(() -> after.verify(webhook.text("secret")))
        .hasMessageContaining("signature");
    assertThat(app.api("GET", "/webhooks").body()).doesNotContain("whsec_");
  }
}
