package dev.linklet.features.routing;

import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.function.Supplier;

/**
 * Lets pages on the listed origins call the two APIs. If none is listed, any may call Shlink's, as
 * its clients expect. Keys travel in headers, and no other origin may use a session's cookie.
 */
public record Cors(List<String> origins) {
  private static final String ANY = "*";

  /**
   * Answers a preflight itself, and otherwise adds its headers to whatever {@code next} answers.
   */
  Response around(Request request, Supplier<Response> next) {
    boolean shlink = request.path().startsWith("/rest/");
    if (!shlink && (origins.isEmpty() || !request.path().startsWith("/api/"))) {
      return next.get();
    }
    boolean any = origins.isEmpty() || origins.contains(ANY);
    String origin = request.header("origin");
    if (!any && !origins.contains(origin)) {
      return next.get().with("Vary", "Origin");
    }
    Response response = request.method().equals("OPTIONS") ? preflight() : next.get();
    return response
        .with("Access-Control-Allow-Origin", any ? ANY : origin)
        .with(
            "Access-Control-Expose-Headers",
            "ETag, Retry-After, Content-Disposition, Linklet-Stale-Until, Linklet-Expires-At,"
                + " Linklet-Notice")
        .with("Vary", "Origin");
  }

  private static Response preflight() {
    return Response.empty(204)
        .with("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
        .with(
            "Access-Control-Allow-Headers",
            "Authorization, X-Api-Key, Content-Type, Accept, Idempotency-Key, If-Match, "
                + Route.WORKSPACE)
        .with("Access-Control-Max-Age", "3600");
  }
}
