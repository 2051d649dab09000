package dev.linklet.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Receiver;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Servers;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LocalWebhooksTest {
  private final Path data = Servers.folder("local-webhooks");

  @Test
  void aWaitingDeliveryArrivesAfterARestart() throws Exception {
    try (var receiver = new Receiver()) {
      receiver.answer(_call -> 503);
      String secret;
      try (var service = new LocalService(data, false, Map.of())) {
        LocalService.Address address = service.start(0);
        JsonNode webhook = post(address, "/webhooks", "url", receiver.url());
        secret = webhook.get("secret").asText();
        post(address, "/webhooks/" + webhook.get("id").asText() + "/test");
        await().atMost(Duration.ofSeconds(30)).until(() -> !receiver.calls.isEmpty());
      }

      receiver.answer(_call -> 204);
      try (var service = new LocalService(data, false, Map.of())) {
        service.start(0);
        await()
            .atMost(Duration.ofSeconds(30))
            .untilAsserted(
                () -> {
                  assertThat(receiver.accepted()).isNotEmpty();
                  assertThat(data.resolve("undelivered-webhooks")).isEmptyDirectory();
                });
      }

      assertThat(receiver.accepted())
          .extracting(Receiver.Call::id)
          .containsOnly(receiver.calls.element().id());
      receiver.accepted().get(0).verify(secret);
    }
  }

  private static JsonNode post(LocalService.Address address, String path, Object... fields)
      throws Exception {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address.url() + "/api/v1" + path))
            .header("X-Api-Key", address.apiKey())
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Instance.object(fields).toString()))
            .build();
    return Reply.parse(
        HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
  }
}
