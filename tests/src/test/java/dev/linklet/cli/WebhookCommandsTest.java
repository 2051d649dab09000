package dev.linklet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WebhookCommandsTest extends CliTest {
  @Test
  void aWebhookIsMadeTestedAndDeleted() throws IOException {
    String receiver = "https://shop.example/hooks";
    assertThat(cli("webhooks", "create", receiver, "--event", "link.opened").expect(1).err())
        .contains("link.used");

    JsonNode made =
        cli(
                "webhooks",
                "create",
                receiver,
                "--event",
                "link.used",
                "--campaign",
                "orders",
                "--json")
            .expect(0)
            .json();
    String id = made.get("id").asText();

    assertThat(made.get("secret").asText()).startsWith("whsec_");
    assertThat(cli("webhooks").out())
        .contains(id, "link.used", "orders", receiver)
        .doesNotContain("whsec_");
    cli("webhooks", "test", id).expect(0);
    assertThat(cli("webhooks", "deliveries", id).out()).contains("webhook.test", "pending");
    cli("webhooks", "delete", id).expect(0);
    assertThat(cli("webhooks", "list", "--json").json()).isEmpty();
  }
}
