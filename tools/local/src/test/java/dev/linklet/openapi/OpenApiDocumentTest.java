package dev.linklet.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.rig.Routes;
import dev.linklet.rig.ServiceTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class OpenApiDocumentTest extends ServiceTest {
  private static final Path FILE =
      Path.of(
          System.getProperty("linklet.home"),
          "functions/shorten/src/main/resources/api/openapi.json");

  @Test
  void theGatewaySendsTheInsightsFunctionItsOwnRoutes() {
    assertThat(Routes.ofInsights(service))
        .extracting(route -> "ANY " + route.path())
        .containsExactlyElementsOf(GatewayRoutes.INSIGHTS);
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
