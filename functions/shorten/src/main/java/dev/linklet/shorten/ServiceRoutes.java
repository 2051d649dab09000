package dev.linklet.shorten;

import dev.linklet.contract.service.Health;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Resources;
import dev.linklet.platform.text.Values;
import java.util.List;

/** The routes that tell about the service itself. */
public record ServiceRoutes(HealthCheck healthCheck) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/health", null)
            .named("getHealth", "Check the store and the cache")
            .answers(200, "The store answers", Health.class)
            .answers(503, "The store does not answer", Health.class)
            .to(_call -> health()),
        Route.of("GET", "/api/v1/openapi.json", null)
            .named("getOpenApi", "This document")
            .answers(200, "The document", Object.class)
            .to(_call -> Response.json(200, Resources.read("/api/openapi.json"))));
  }

  private Response health() {
    HealthCheck.Result found = healthCheck.run();
    return Answers.json(
        found.storeUp() ? 200 : 503,
        Health.of(
            found.storeUp(),
            found.cache(),
            found.cacheFault(),
            found.migration() == null ? null : Values.spelling(found.migration())));
  }
}
