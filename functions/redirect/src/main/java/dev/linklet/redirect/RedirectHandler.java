package dev.linklet.redirect;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayProxyResponseEvent;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.instance.Priming;
import dev.linklet.core.instance.SnapshotHooks;
import dev.linklet.core.option.LinkType;
import dev.linklet.platform.http.GatewayEvent;
import dev.linklet.platform.http.Request;
import dev.linklet.redirect.routes.VisitRoute;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Lambda entry point for visits. */
public final class RedirectHandler
    implements RequestHandler<GatewayEvent, APIGatewayProxyResponseEvent> {
  private static final int PRIMING_VISITS = 100;

  private final VisitRoute route;

  @SuppressWarnings("unused") // Held so that the hooks stay registered.
  private final SnapshotHooks hooks;

  public RedirectHandler() {
    this(Dependencies.fromEnvironment());
  }

  public RedirectHandler(Dependencies dependencies) {
    this.route = RedirectWiring.route(dependencies);
    this.hooks = SnapshotHooks.register(dependencies.cache());
    if (dependencies.settings().priming()) {
      prime(dependencies);
    }
  }

  @Override
  public APIGatewayProxyResponseEvent handleRequest(GatewayEvent event, @Nullable Context context) {
    return answer(route, event);
  }

  private static APIGatewayProxyResponseEvent answer(VisitRoute route, GatewayEvent event) {
    Request request = event.toRequest();
    return route.answer(request).toEvent(request);
  }

  private static void prime(Dependencies dependencies) {
    Map<String, String> headers =
        Map.of(
            "user-agent", "Mozilla/5.0", "referer", "https://example.com/", "accept", "text/html");
    for (LinkType type : List.of(LinkType.ONCE, LinkType.NORMAL)) {
      var sandbox = RedirectWiring.route(Priming.sandbox(type));
      answer(sandbox, GatewayEvent.of("GET", "/no.such.link", headers));
      IntStream.range(0, PRIMING_VISITS)
          .forEach(n -> answer(sandbox, GatewayEvent.of("GET", "/code" + n, headers)));
    }
    Priming.connect(dependencies);
  }
}
