package dev.linklet.features.domains;

import dev.linklet.contract.domain.DomainEdit;
import dev.linklet.contract.domain.DomainList;
import dev.linklet.contract.domain.DomainQuery;
import dev.linklet.contract.domain.DomainResponse;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Domains;
import dev.linklet.core.domain.DomainSettings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The routes on {@code /domains}. */
public record DomainRoutes(KnownWorkspaces workspaces, DomainEditor editor) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/domains", Permission.READ_LINKS)
            .named("listDomains", "List the domains on which the workspace makes links")
            .query(DomainQuery.class)
            .answers(200, "The domains", DomainList.class)
            .to(this::list),
        Route.of("GET", "/api/v1/domains/{host}", Permission.MANAGE_SERVICE)
            .named("getDomain", "Read a domain's settings")
            .answers(200, "The domain", DomainResponse.class)
            .to(call -> render(call, editor.read(call.actor(), named(call)))),
        Route.of("PATCH", "/api/v1/domains/{host}", Permission.MANAGE_SERVICE)
            .named("editDomain", "Change what a domain answers where it has no link")
            .body(DomainEdit.class)
            .answers(200, "The domain", DomainResponse.class)
            .to(
                call ->
                    render(
                        call,
                        editor.edit(call.actor(), named(call), call.body(DomainEdit.class)))));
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

  private static @Nullable String named(Call call) {
    if (call.domains().hosts().stream().noneMatch(call.parameter()::equalsIgnoreCase)) {
      throw Refusal.of(
          Refusal.Reason.NOT_FOUND,
          "This service has no such domain; add it to " + Domains.SETTING);
    }
    return call.domains().named(call.parameter());
  }

  private static Response render(Call call, DomainSettings settings) {
    return Answers.json(200, DomainResponse.of(named(call), settings, call.domains()));
  }
}
