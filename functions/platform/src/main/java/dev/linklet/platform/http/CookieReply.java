package dev.linklet.platform.http;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A reply that sets cookies. Payload 2.0 takes them in a list of their own, which 1.0 would refuse.
 */
public final class CookieReply extends APIGatewayProxyResponseEvent {
  private @Nullable List<String> cookies;

  public static CookieReply of(Response response, GatewayEvent event) {
    var reply = new CookieReply();
    response.fill(reply, event.toRequest());
    if (event.httpMethod == null) {
      reply.cookies = response.cookies();
    } else {
      reply.setMultiValueHeaders(Map.of("Set-Cookie", response.cookies()));
    }
    return reply;
  }

  public @Nullable List<String> getCookies() {
    return cookies;
  }
}
