package dev.linklet.local.gateway;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.redirect.RedirectHandler;
import dev.linklet.shorten.ShortenHandler;
import dev.linklet.signin.SigninHandler;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Functions by API Gateway route key, such as {@code ANY /api/{proxy+}} or {@code $default}. */
public final class Integrations implements Function<GatewayEvent, APIGatewayProxyResponseEvent> {
  private static final String PROXY = "{proxy+}";

  private final List<Entry> entries;
  private final Function<GatewayEvent, APIGatewayProxyResponseEvent> fallback;

  /** {@code start} spares a redirect the patterns. */
  private record Entry(
      String method,
      String start,
      Pattern path,
      Function<GatewayEvent, APIGatewayProxyResponseEvent> function) {
    static Entry of(String key, Function<GatewayEvent, APIGatewayProxyResponseEvent> function) {
      String[] parts = key.split(" ", 2);
      String path = parts[1].replace(PROXY, ".+").replaceAll("\\{\\w+}", "[^/]+");
      return new Entry(
          parts[0], parts[1].split("\\{", 2)[0], Pattern.compile(path, Pattern.DOTALL), function);
    }

    boolean matches(@Nullable String requestMethod, String requestPath) {
      return (method.equals("ANY") || method.equals(requestMethod))
          && requestPath.startsWith(start)
          && path.matcher(requestPath).matches();
    }
  }

  /**
   * As in API Gateway, a whole path goes before a greedy one, and a longer one before a shorter.
   */
  public Integrations(
      Map<String, Function<GatewayEvent, APIGatewayProxyResponseEvent>> byRouteKey) {
    this.fallback =
        requireNonNull(byRouteKey.get(GatewayRoutes.REDIRECT), "There is no $default route");
    this.entries =
        byRouteKey.entrySet().stream()
            .filter(route -> !route.getKey().equals(GatewayRoutes.REDIRECT))
            .sorted(
                Map.Entry.comparingByKey(
                    Comparator.comparing((String key) -> key.endsWith(PROXY))
                        .thenComparing(key -> -key.length())))
            .map(route -> Entry.of(route.getKey(), route.getValue()))
            .toList();
  }

  /** Linklet's own routes. */
  public static Integrations of(
      ShortenHandler shorten,
      RedirectHandler redirect,
      InsightsHandler insights,
      SigninHandler signin) {
    var routes = new HashMap<String, Function<GatewayEvent, APIGatewayProxyResponseEvent>>();
    GatewayRoutes.SHORTEN.forEach(
        key -> routes.put(key, event -> shorten.handleRequest(event, null)));
    GatewayRoutes.INSIGHTS.forEach(key -> routes.put(key, insights::answer));
    routes.put(GatewayRoutes.SIGN_IN, event -> signin.handleRequest(event, null));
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
