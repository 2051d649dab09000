package dev.linklet.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.rig.Routes;
import dev.linklet.rig.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class OpenApiDocumentTest extends ServiceTest {
  private static final Path FILE =
      Path.of(
          System.getProperty("linklet.home"),
          "functions/shorten/src/main/resources/api/openapi.json");

  @Test
  void theGatewaySendsTheInsightsFunctionItsOwnRoutes() {
    List<String> served =
        Routes.ofInsights(service).stream()
            .filter(route -> route.permission() != null)
            .map(route -> route.method() + " " + route.path().replaceAll("\\{.*}", "x"))
            .toList();
    List<String> keys =
        GatewayRoutes.INSIGHTS.stream()
            .map(
                key ->
                    key.replace("ANY", "GET").replace("{proxy+}", ".+").replaceAll("\\{\\w+}", "x"))
            .toList();

    assertThat(served).allMatch(route -> keys.stream().anyMatch(route::matches));
    assertThat(keys).allMatch(key -> served.stream().anyMatch(route -> route.matches(key)));
  }

  @Test
  void itIsExactEnoughToGenerateAClientFrom() throws IOException {
    JsonNode document = OpenApiDocument.of(Routes.of(service));
    JsonNode schemas = document.at("/components/schemas");
    assertThat(schemas.at("/NewLink/required").toString()).isEqualTo("[\"url\"]");
    assertThat(schemas.at("/NewBatch/properties/links/items/$ref").asText()).endsWith("/NewLink");
    assertThat(schemas.at("/Problem/properties/type/enum").toString())
        .contains("urn:linklet:problem:code-taken");
    assertThat(schemas.at("/Webhook/properties/events/items/enum").toString())
        .contains("link.used")
        .doesNotContain("webhook.test");
    assertThat(document.at("/webhooks/event/post/requestBody").findValue("$ref").asText())
        .endsWith("/WebhookEvent");
  }

  @Test
  void theServedDocumentIsWhatTheRoutesAndRecordsSay() throws IOException {
    String document = OpenApiDocument.of(Routes.of(service)).toPrettyString() + "\n";
    if (Boolean.getBoolean("openapi.write")) {
      Files.writeString(FILE, document);
    }
    assertThat(Files.readString(FILE).equals(document))
        .as("openapi.json is current; if not, run scripts/test --quick -Dopenapi.write")
        .isTrue();
  }
}
