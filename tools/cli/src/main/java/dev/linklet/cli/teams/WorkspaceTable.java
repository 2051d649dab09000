package dev.linklet.cli.teams;

import dev.linklet.cli.command.ServiceCommand;
import dev.linklet.contract.workspace.WorkspaceList;
import java.io.IOException;

/** Lists the workspaces, for {@code workspaces list} and for {@code workspaces} alone. */
abstract class WorkspaceTable extends ServiceCommand {
  @Override
  protected int run() throws IOException {
    return showRows(
        api().get("/workspaces", WorkspaceList.class).workspaces(),
        "name",
        "role",
        "title",
        "domains",
        "groups");
  }
}
