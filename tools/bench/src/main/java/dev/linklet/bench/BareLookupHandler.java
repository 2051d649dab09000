package dev.linklet.bench;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.settings.Setting;
import java.net.URI;
import redis.clients.jedis.Jedis;

/** The least that a counted redirect from Redis can do: one GET, one log line and a constant. */
public final class BareLookupHandler
    implements RequestHandler<GatewayEvent, APIGatewayProxyResponseEvent> {
  private final ConstantHandler constant = new ConstantHandler();
  private final Jedis redis = new Jedis(URI.create(System.getenv(Setting.REDIS_URL.variable())));

  @Override
  public APIGatewayProxyResponseEvent handleRequest(GatewayEvent event, Context context) {
    System.out.println(redis.get("absent"));
    return constant.handleRequest(event, context);
  }
}
