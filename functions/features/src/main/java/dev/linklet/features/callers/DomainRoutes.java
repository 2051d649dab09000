package dev.linklet.features.callers;

import dev.linklet.contract.service.DomainList;
import dev.linklet.contract.service.DomainQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.platform.http.Response;
import java.util.List;

/** The route that tells a workspace its domains. */
public record DomainRoutes(KnownWorkspaces workspaces) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/domains", Permission.READ_LINKS)
            .named("listDomains", "List the domains on which the workspace makes links")
            .query(DomainQuery.class)
            .answers(200, "The domains", DomainList.class)
            .to(this::list));
  }

  private Response list(Call call) {
    boolean all = call.query(DomainQuery.class).all();
    if (all) {
      AccessPolicy.requireForField(call.actor(), Permission.MANAGE_SERVICE, "all");
    }
    return Answers.json(
        200,
        DomainList.of(
            all ? call.domains().hosts() : workspaces.hostsOf(call.actor().workspace()),
            call.domains()));
  }
}
