package dev.linklet.rig;

import dev.linklet.features.routing.Route;
import dev.linklet.insights.InsightsWiring;
import dev.linklet.insights.engine.Engine;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.shorten.ShortenWiring;
import dev.linklet.signin.SigninHandler;
import java.util.List;
import java.util.stream.Stream;

/** The route tables of the functions that serve the API. */
public final class Routes {
  private Routes() {}

  public static List<Route> of(Service service) {
    // The shorten function only sends its callers on to the insights function's addresses.
    return Stream.of(
            ShortenWiring.router(service.dependencies()).routes().stream()
                .filter(route -> !GatewayRoutes.INSIGHTS.contains("ANY " + route.path())),
            ofInsights(service).stream(),
            SigninHandler.router(service.dependencies()).routes().stream())
        .flatMap(routes -> routes)
        .toList();
  }

  /** No route is called, so the engine never starts. */
  public static List<Route> ofInsights(Service service) {
    return new InsightsWiring(
            service.dependencies(),
            service.objects,
            new Engine(service.clickFiles.resolveSibling("unused")))
        .router()
        .routes();
  }
}
