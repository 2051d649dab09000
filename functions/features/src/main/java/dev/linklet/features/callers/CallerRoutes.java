package dev.linklet.features.callers;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.service.Me;
import dev.linklet.contract.service.Release;
import dev.linklet.contract.workspace.WorkspaceList;
import dev.linklet.contract.workspace.WorkspaceResponse;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.features.workspaces.Workspaces;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.http.Response;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The routes that tell callers who they are, and where they may go. */
public record CallerRoutes(Authenticator authenticator, Workspaces workspaces, Settings settings) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/me", null)
            .optionalKey()
            .named("getMe", "Who the caller is, if anybody, and what the service allows")
            .answers(200, "The caller", Me.class)
            .to(this::me),
        Route.of("GET", "/api/v1/workspaces", Permission.READ_LINKS)
            .slow()
            .named("listWorkspaces", "List the workspaces that the caller may enter")
            .answers(200, "The workspaces", WorkspaceList.class)
            .to(
                call ->
                    Answers.json(
                        200,
                        new WorkspaceList(
                            enterable(callerOf(call).orElseThrow(), workspaces::all)))));
  }

  private Response me(Call call) {
    Actor actor = call.actor();
    Optional<Caller> caller = callerOf(call);
    return Answers.json(
        200,
        new Me(
            caller
                .map(Caller::keyName)
                .map(name -> new Me.OwnKey(requireNonNull(actor.proofId()), name, actor.scope()))
                .orElse(null),
            caller
                .filter(_caller -> actor.isPerson())
                .map(
                    person ->
                        new Me.Person(requireNonNull(actor.id()), person.email(), actor.name()))
                .orElse(null),
            caller.isEmpty() ? null : actor.workspace().name(),
            caller.isEmpty() ? null : actor.scope(),
            caller.map(known -> ownWorkspaces(known, actor)).orElse(List.of()),
            actor.serviceAdmin(),
            settings.signIn() != null,
            settings.anonymous(),
            settings.defaultLife().type(),
            settings.defaultLife().ttl().toSeconds(),
            settings.originSecret() != null,
            Release.VERSION));
  }

  /** The first admin key needs no store, so it still signs in while that is down, where it is. */
  private List<Me.OwnWorkspace> ownWorkspaces(Caller caller, Actor actor) {
    try {
      return enterable(caller, authenticator.directory().workspaces()::all).stream()
          .map(each -> new Me.OwnWorkspace(each.name(), each.title(), each.role()))
          .toList();
    } catch (StoreUnavailable e) {
      return List.of(
          new Me.OwnWorkspace(actor.workspace().name(), actor.workspace().name(), actor.scope()));
    }
  }

  /** Empty for an anonymous caller, and for the holder of a share. */
  private Optional<Caller> callerOf(Call call) {
    return call.actor().id() == null
        ? Optional.empty()
        : authenticator.identify(call.request(), call.route(), null, false);
  }

  private List<WorkspaceResponse> enterable(Caller caller, Supplier<List<WorkspaceProfile>> all) {
    if (caller.serviceAdmin().isPresent()) {
      return all.get().stream()
          .map(profile -> profile.render(Scope.ADMIN, settings.domains()))
          .toList();
    }
    List<WorkspaceProfile> profiles = authenticator.directory().workspaces().all();
    return caller.seats().stream()
        .flatMap(
            seat ->
                profiles.stream()
                    .filter(profile -> profile.workspace().equals(seat.workspace()))
                    .map(profile -> profile.render(seat.scope(), settings.domains())))
        .toList();
  }
}
