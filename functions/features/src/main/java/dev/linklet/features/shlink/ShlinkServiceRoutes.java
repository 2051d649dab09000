package dev.linklet.features.shlink;

import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.domain.DomainSettings;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.domains.DomainEditor;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Shlink's domains and health. */
record ShlinkServiceRoutes(
    HealthCheck healthCheck, KnownWorkspaces workspaces, DomainEditor editor, Settings settings) {
  /** Clients choose their features by this. */
  private static final String VERSION = "4.0.0";

  private record Health(String status, String version, Map<String, String> links) {}

  private record Redirects(
      @Nullable String baseUrlRedirect,
      @Nullable String regular404Redirect,
      @Nullable String invalidShortUrlRedirect) {}

  private record Domain(String domain, boolean isDefault, Redirects redirects) {}

  List<Route> routes(String version) {
    return List.of(
        ShlinkApi.route("GET", version + "/domains", Permission.READ_LINKS).to(this::domains),
        healthRoute(version));
  }

  Route healthRoute(String start) {
    return ShlinkApi.route("GET", start + "/health", null).to(this::health);
  }

  private Response domains(Call call) {
    var fallback =
        new Redirects(settings.fallbackUrl(), settings.fallbackUrl(), settings.fallbackUrl());
    List<Domain> all =
        DomainList.of(workspaces.hostsOf(call.actor().workspace()), settings.domains())
            .domains()
            .stream()
            .map(
                each ->
                    new Domain(
                        each.domain(),
                        each.isDefault(),
                        redirectsOf(call, each.isDefault() ? null : each.domain())))
            .toList();
    return Answers.json(200, Map.of("domains", Map.of("data", all, "defaultRedirects", fallback)));
  }

  private Redirects redirectsOf(Call call, @Nullable String domain) {
    DomainSettings own = editor.shownToVisitors(call.actor(), domain);
    return new Redirects(own.homeUrl(), own.notFoundUrl(), own.notFoundUrl());
  }

  private Response health(Call call) {
    boolean up = healthCheck.run().storeUp();
    String base = call.domains().baseUrl();
    return Response.of(
        up ? 200 : 503,
        "application/health+json",
        ApiJson.write(
            new Health(
                up ? "pass" : "fail",
                VERSION,
                Map.of("about", base + "/console", "project", base + "/api/v1/openapi.json"))));
  }
}
