package dev.linklet.features.workspaces;

import dev.linklet.contract.workspace.NewWorkspace;
import dev.linklet.contract.workspace.WorkspaceEdit;
import dev.linklet.contract.workspace.WorkspaceResponse;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import java.util.List;

/** The routes that make, change and delete workspaces. */
public record WorkspaceRoutes(Workspaces workspaces) {
  public List<Route> routes() {
    return List.of(
        Route.of("POST", "/api/v1/workspaces", Permission.MANAGE_SERVICE)
            .slow()
            .named("createWorkspace", "Make a workspace")
            .body(NewWorkspace.class)
            .answers(201, "The workspace", WorkspaceResponse.class)
            .to(
                call ->
                    render(
                        201, call, workspaces.create(call.actor(), call.body(NewWorkspace.class)))),
        Route.of("PATCH", "/api/v1/workspaces/{name}", Permission.EDIT_WORKSPACE)
            .workspaceInPath()
            .named("editWorkspace", "Change a workspace's settings")
            .body(WorkspaceEdit.class)
            .answers(200, "The workspace", WorkspaceResponse.class)
            .to(
                call ->
                    render(
                        200, call, workspaces.edit(call.actor(), call.body(WorkspaceEdit.class)))),
        Route.of("GET", "/api/v1/workspaces/{name}/logo", Permission.READ_LINKS)
            .workspaceInPath()
            .named("getLogo", "The logo that the workspace's QR codes can have")
            .answers(200, "The image", "image/png")
            .to(call -> Response.binary(200, "image/png", workspaces.logo(call.actor()).png())),
        Route.of("DELETE", "/api/v1/workspaces/{name}", Permission.MANAGE_SERVICE)
            .workspaceInPath()
            .slow()
            .named(
                "deleteWorkspace",
                "Delete a workspace that has no links, with its keys and members")
            .answers(204, "Deleted")
            .to(this::delete));
  }

  private Response delete(Call call) {
    workspaces.delete(call.actor());
    return Response.empty(204);
  }

  private static Response render(int status, Call call, WorkspaceProfile profile) {
    return Answers.json(status, profile.render(call.actor().scope(), call.domains()));
  }
}
