package dev.linklet.local.gateway;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Functions by API Gateway route key, such as {@code ANY /api/{proxy+}} or {@code $default}. */
public final class Integrations implements Function<GatewayEvent, APIGatewayProxyResponseEvent> {
  private static final String PROXY = "{proxy+}";

  private final List<Entry> entries = new ArrayList<>();
  private final Function<GatewayEvent, APIGatewayProxyResponseEvent> fallback;

  private record Entry(
      String method,
      String path,
      boolean isPrefix,
      Function<GatewayEvent, APIGatewayProxyResponseEvent> function) {
    boolean matches(@Nullable String requestMethod, String requestPath) {
      return (method.equals("ANY") || method.equals(requestMethod))
          && (isPrefix
              ? requestPath.startsWith(path) && requestPath.length() > path.length()
              : requestPath.equals(path));
    }
  }

  public Integrations(
      Map<String, Function<GatewayEvent, APIGatewayProxyResponseEvent>> byRouteKey) {
    this.fallback =
        requireNonNull(byRouteKey.get(GatewayRoutes.REDIRECT), "There is no $default route");
    byRouteKey.forEach(
        (key, function) -> {
          if (!key.equals(GatewayRoutes.REDIRECT)) {
            String[] parts = key.split(" ", 2);
            entries.add(
                new Entry(parts[0], parts[1].replace(PROXY, ""), key.endsWith(PROXY), function));
          }
        });
  }

  /** Linklet's own routes. */
  public static Integrations of(ShortenHandler shorten, RedirectHandler redirect) {
    var routes = new HashMap<String, Function<GatewayEvent, APIGatewayProxyResponseEvent>>();
    GatewayRoutes.SHORTEN.forEach(
        key -> routes.put(key, event -> shorten.handleRequest(event, null)));
    routes.put(GatewayRoutes.REDIRECT, event -> redirect.handleRequest(event, null));
    return new Integrations(routes);
  }

  @Override
  public APIGatewayProxyResponseEvent apply(GatewayEvent event) {
    for (Entry entry : entries) {
      if (entry.matches(event.requestContext.http.method, requireNonNull(event.rawPath))) {
        return entry.function().apply(event);
      }
    }
    return fallback.apply(event);
  }
}
