package dev.linklet.bench;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.platform.http.GatewayEvent;
import java.util.Map;

/** The baseline: the redirect function's event and reply types, and no work. */
public final class ConstantHandler
    implements RequestHandler<GatewayEvent, APIGatewayProxyResponseEvent> {
  @Override
  public APIGatewayProxyResponseEvent handleRequest(GatewayEvent event, Context context) {
    return new APIGatewayProxyResponseEvent()
        .withStatusCode(302)
        .withHeaders(Map.of("Location", "https://example.com/", "Cache-Control", "no-store"));
  }
}
