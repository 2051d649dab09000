package dev.linklet.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.linklet.platform.http.CookieReply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** What a handler answered. */
public record Reply(int status, Map<String, String> headers, String body, List<String> cookies) {
  public static final ObjectMapper JSON = new ObjectMapper();

  public static Reply of(APIGatewayProxyResponseEvent event) {
    return new Reply(
        event.getStatusCode(),
        event.getHeaders(),
        event.getBody(),
        event instanceof CookieReply setting && setting.getCookies() != null
            ? setting.getCookies()
            : List.of());
  }

  public static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public JsonNode json() {
    return parse(body);
  }

  public String text(String field) {
    return json().path(field).textValue();
  }

  public String location() {
    return headers.get("Location");
  }

  public Reply expect(int expected) {
    assertThat(status).as(body).isEqualTo(expected);
    return this;
  }
}
