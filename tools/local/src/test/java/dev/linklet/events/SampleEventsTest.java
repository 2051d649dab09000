package dev.linklet.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.amazonaws.services.lambda.runtime.events.CloudWatchLogsEvent;
import com.amazonaws.services.lambda.runtime.serialization.events.LambdaEventSerializers;
import com.amazonaws.services.lambda.runtime.serialization.factories.JacksonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.local.server.Checkout;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import dev.linklet.shorten.ShortenHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays {@code events/} through the serializers of the Lambda runtime. */
class SampleEventsTest extends ServiceTest {
  /** Each sample's status and the target that it stores or redirects to. */
  private static final Map<String, String> RESULTS =
      Map.of(
          "shorten-json-v2",
          "201 https://example.com/caf%C3%A9",
          "shorten-form-base64-v2",
          "201 https://example.com/?q=a+b",
          "shorten-json-v1",
          "201 https://example.com/",
          "shorten-query-v1",
          "200 https://example.com/?a=1&b=%20+",
          "redirect-v2",
          "302 " + URL,
          "redirect-named-stage-v2",
          "302 " + URL,
          "redirect-encoded-path-v1",
          "302 " + URL,
          "redirect-ping",
          "302 " + Service.BASE_URL + "/console");

  static List<String> samples() throws IOException {
    try (Stream<Path> files = Files.list(Checkout.resolve("events"))) {
      return files
          .map(file -> file.getFileName().toString().replace(".json", ""))
          .filter(name -> !name.startsWith("clicks"))
          .toList();
    }
  }

  @ParameterizedTest
  @CsvSource({"clicks-batch,1", "clicks-control-message,0"})
  void replaysLogBatches(String name, int clicks) throws IOException {
    CloudWatchLogsEvent batch =
        LambdaEventSerializers.serializerFor(CloudWatchLogsEvent.class, getClass().getClassLoader())
            .fromJson(Files.readString(Checkout.resolve("events/" + name + ".json")));
    service.take(service.rowsOf(batch));
    assertThat(app.api("GET", "/reports/daily?date=2030-06-01").json().get("clicks").asInt())
        .isEqualTo(clicks);
  }

  @ParameterizedTest
  @MethodSource("samples")
  void replays(String name) throws IOException {
    boolean visit = name.startsWith("redirect");
    if (visit) {
      app.link(URL, "code", "sample");
    }
    RequestHandler<GatewayEvent, APIGatewayProxyResponseEvent> handler =
        visit
            ? new RedirectHandler(service.dependencies())
            : new ShortenHandler(service.dependencies());
    GatewayEvent event =
        JacksonFactory.getInstance()
            .getSerializer(GatewayEvent.class)
            .fromJson(Files.readString(Checkout.resolve("events/" + name + ".json")));
    var out = new ByteArrayOutputStream();
    LambdaEventSerializers.serializerFor(
            APIGatewayProxyResponseEvent.class, getClass().getClassLoader())
        .toJson(handler.handleRequest(event, null), out);

    JsonNode reply = Reply.parse(out.toString(UTF_8));
    assertThat(reply.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder("statusCode", "headers", "body", "isBase64Encoded");
    String target =
        visit
            ? reply.at("/headers/Location").asText()
            : service.items().stream()
                .filter(item -> item.has("url"))
                .findAny()
                .orElseThrow()
                .text("url");
    assertThat(reply.get("statusCode") + " " + target).isEqualTo(RESULTS.get(name));
  }
}
