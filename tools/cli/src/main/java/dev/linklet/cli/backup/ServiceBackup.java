package dev.linklet.cli.backup;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.member.MemberList;
import dev.linklet.contract.member.NewMember;
import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.workspace.WorkspaceEdit;
import dev.linklet.contract.workspace.WorkspaceList;
import dev.linklet.contract.workspace.WorkspaceResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What the backup of a whole service has besides links.
 *
 * @param left what the service had and no backup can carry, in words
 */
public record ServiceBackup(List<Team> workspaces, List<String> blocks, List<String> left) {
  /** A workspace, with its listed members. */
  public record Team(String name, WorkspaceEdit settings, List<NewMember> members) {}

  public static ServiceBackup of(Api api) throws IOException {
    var teams = new ArrayList<Team>();
    var left = new ArrayList<String>();
    for (WorkspaceResponse workspace : api.get("/workspaces", WorkspaceList.class).workspaces()) {
      Api inside = api.in(workspace.name());
      List<NewMember> members =
          inside.get("/members", MemberList.class).members().stream()
              .map(member -> new NewMember(requireNonNull(member.email()), member.role()))
              .toList();
      teams.add(new Team(workspace.name(), settingsOf(workspace), members));
      for (String kind : List.of("keys", "webhooks", "shares")) {
        int count =
            inside.find("/" + kind, JsonNode.class).map(list -> list.path(kind).size()).orElse(0);
        if (count > 0) {
          left.add("%s in %s: %s".formatted(kind, workspace.name(), count));
        }
      }
    }
    List<String> blocks =
        api.find("/blocks", BlockList.class).stream()
            .flatMap(list -> list.blocks().stream())
            .map(BlockList.Block::host)
            .toList();
    return new ServiceBackup(teams, blocks, left);
  }

  /** Only those that are set. */
  static WorkspaceEdit settingsOf(WorkspaceResponse workspace) {
    ObjectNode fields =
        ((ObjectNode) ApiJson.tree(workspace)).retain(RecordFields.namesOf(WorkspaceEdit.class));
    fields.removeIf(value -> value.isNull() || (value.isContainerNode() && value.isEmpty()));
    if (workspace.title().equalsIgnoreCase(workspace.name())) {
      fields.remove("title");
    }
    return ApiJson.bind(fields, false, WorkspaceEdit.class);
  }

  /** Whether a new service is like this already. */
  @JsonIgnore
  public boolean isEmpty() {
    return workspaces.size() == 1
        && workspaces.get(0).members().isEmpty()
        && ApiJson.tree(workspaces.get(0).settings()).isEmpty()
        && blocks.isEmpty()
        && left.isEmpty();
  }
}
