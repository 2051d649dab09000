package dev.linklet.shorten;

import dev.linklet.core.settings.Settings;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Resources;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The console's files and the manual, which {@code scripts/build-console} makes, served from this
 * jar.
 */
public record ConsoleRoutes(Settings settings) {
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";
  private static final Map<String, String> BORROWED =
      Map.of(
          "theme.css",
          "/theme/theme.css",
          "uplot.js",
          UPLOT + "uPlot.iife.min.js",
          "uplot.css",
          UPLOT + "uPlot.min.css");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");
  private static final Pattern FILE = Pattern.compile("[\\w-]+\\.(js|css|svg|html)");
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src"
          + " 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/console", null).to(call -> serve("/console/index.html", call.request())),
        Route.of("GET", "/console/", null)
            .to(_call -> Response.redirect(302, settings.baseUrl() + "/console")),
        Route.of("GET", "/console/{file}", null)
            .to(
                call ->
                    serve(
                        BORROWED.getOrDefault(name(call), "/console/" + name(call)),
                        call.request())));
  }

  private static String name(Call call) {
    if (!FILE.matcher(call.parameter()).matches()) {
      throw notFound();
    }
    return call.parameter();
  }

  /**
   * Browsers keep a copy but ask whether it still holds, so an upgrade never mixes old and new
   * modules.
   */
  private static Response serve(String resource, Request request) {
    String text = Resources.find(resource).orElseThrow(ConsoleRoutes::notFound);
    String tag = "\"" + Digests.sha256Hex(text).substring(0, 16) + "\"";
    String type = TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)) + "; charset=utf-8";
    Response response =
        request.header("if-none-match").contains(tag)
            ? Response.empty(304)
            : Response.of(200, type, text);
    return response
        .with("ETag", tag)
        .with("Cache-Control", "no-cache")
        .with("Content-Security-Policy", POLICY)
        .with("Referrer-Policy", "no-referrer");
  }

  private static Refusal notFound() {
    return Refusal.of(Refusal.Reason.NOT_FOUND, "The console has no such file");
  }
}
