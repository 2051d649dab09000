package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class ShlinkRoutesTest {
  @Test
  void theHttpApiSendsRestToTheShortenFunction() {
    Template service = Synthesis.of().template("Service");
    JsonNode route =
        service.all("ApiGatewayV2::Route").values().stream()
            .filter(each -> each.get("RouteKey").asText().equals("ANY /rest/{proxy+}"))
            .findAny()
            .orElseThrow();
    JsonNode integration =
        service.all("ApiGatewayV2::Integration").get(route.get("Target").findValue("Ref").asText());
    assertThat(service.functionBehind(integration.get("IntegrationUri"))).startsWith("Shorten");
  }

  @Test
  void theRestApiSendsRestToTheShortenFunctionAndKeepsNoAccessLog() {
    Template service = Synthesis.of("target=localstack").template("Service");
    JsonNode method = service.named("ApiGateway::Method", "GatewayApirestproxyANY");
    assertThat(method.at("/Integration/Uri").toString()).contains("Shorten");
    assertThat(
            service
                .named("ApiGateway::Method", "GatewayApirestv3shorturlsGET")
                .at("/Integration/Uri")
                .toString())
        .contains("Insights");
    assertThat(
            service
                .named("ApiGateway::Method", "GatewayApirestv3shorturlsANY")
                .at("/Integration/Uri")
                .toString())
        .contains("Shorten");
    assertThat(service.one("ApiGateway::Stage").has("AccessLogSetting")).isFalse();
  }
}
