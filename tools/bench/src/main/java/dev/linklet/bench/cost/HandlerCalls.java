package dev.linklet.bench.cost;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Digests;
import java.time.Duration;
import java.util.Map;

/** What benchmarks that call the handlers directly have in common. */
public final class HandlerCalls {
  /** The admin key. */
  public static final String KEY = "bench";

  private HandlerCalls() {}

  public static Map<String, String> environment(String table) {
    return Map.of(
        Setting.TABLE.variable(),
        table,
        Setting.SIGNING_SECRET.variable(),
        KEY.repeat(7),
        Setting.BASE_URL.variable(),
        "https://s.example.com",
        Setting.ADMIN_KEY_SHA256.variable(),
        Digests.sha256Hex(KEY));
  }

  /** A table pays for its migrations once, so they are over before anything is measured. */
  public static void migrate(InsightsHandler insights) {
    insights.migrate(Duration.ofSeconds(20));
  }

  public static GatewayEvent post(String path, Map<String, ?> body) {
    var event =
        GatewayEvent.of(
            "POST", "/api/v1" + path, Map.of("x-api-key", KEY, "content-type", "application/json"));
    event.body = ApiJson.write(body);
    return event;
  }

  /** Gives the body. A benchmark of error pages would be no benchmark. */
  public static String expect(int status, APIGatewayProxyResponseEvent reply) {
    if (reply.getStatusCode() != status) {
      throw new IllegalStateException("Expected " + status + " but got " + reply);
    }
    return reply.getBody();
  }
}
