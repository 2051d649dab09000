package dev.linklet.shorten;

import dev.linklet.core.target.Target;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.GatewayRoutes;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.log.Failures;
import java.util.List;

/**
 * The gateway sends an address of the insights function here if it ends in a slash. Its caller is
 * sent on.
 */
final class InsightsAddresses {
  private InsightsAddresses() {}

  static List<Route> routes() {
    return GatewayRoutes.INSIGHTS.stream()
        .filter(key -> key.startsWith("ANY /api/"))
        .map(
            key ->
                Route.of("GET", key.split(" ", 2)[1], null)
                    .to(call -> withoutSlash(call.request())))
        .toList();
  }

  private static Response withoutSlash(Request request) {
    if (!request.path().endsWith("/")) {
      throw Failures.tryAgain(
          "The gateway does not route this address to the insights function yet");
    }
    // Relative, since a gateway may have taken a stage off the path.
    String name = request.path().replaceFirst("(?s).*/(\\w+)/", "$1");
    return Response.redirect(
        307,
        "../"
            + name
            + (request.rawQuery().isEmpty() ? "" : "?" + Target.encode(request.rawQuery())));
  }
}
