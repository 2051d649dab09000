package dev.linklet.cli.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.domain.DomainResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.member.MemberList;
import dev.linklet.contract.member.MemberResponse;
import dev.linklet.contract.member.NewMember;
import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.service.NewBlock;
import dev.linklet.contract.workspace.NewWorkspace;
import dev.linklet.contract.workspace.WorkspaceList;
import dev.linklet.contract.workspace.WorkspaceResponse;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Brings back what a backup has besides links. Like a link, nothing that is set is overwritten. */
public final class ServiceRestore {
  private interface Step {
    void run() throws IOException;
  }

  private final Api api;
  private final ServiceBackup backup;
  private final Consumer<String> tell;
  private boolean whole = true;

  public ServiceRestore(Api api, ServiceBackup backup, Consumer<String> tell) {
    this.api = api;
    this.backup = backup;
    this.tell = tell;
  }

  /** Comes before the links. Tells whether nothing has failed. */
  public boolean makeWorkspaces() throws IOException {
    Set<String> present = workspaces().keySet();
    for (ServiceBackup.Team team : backup.workspaces()) {
      if (!present.contains(team.name())) {
        var plain =
            ApiJson.bind(ApiJson.tree(Map.of("name", team.name())), false, NewWorkspace.class);
        attempt(
            "The workspace " + team.name(),
            () -> api.send("POST", "/workspaces", plain, WorkspaceResponse.class));
      }
    }
    return whole;
  }

  /**
   * Comes after the links, since a block or a workspace's domains could refuse some that were made
   * earlier.
   */
  public boolean restoreSettings() throws IOException {
    Map<String, WorkspaceResponse> present = workspaces();
    for (ServiceBackup.Team team : backup.workspaces()) {
      WorkspaceResponse found = present.get(team.name());
      if (found != null) {
        fill(
            "the workspace " + team.name(),
            "/workspaces/" + team.name(),
            team.settings(),
            ServiceBackup.settingsOf(api, found));
        addMembers(team);
      }
    }
    for (ServiceBackup.Domain domain : backup.domains()) {
      String host = domain.host() != null ? domain.host() : api.allHosts().get(0);
      String path = "/domains/" + URLEncoder.encode(host, UTF_8);
      attempt(
          "The domain " + host,
          () ->
              fill(
                  "the domain " + host,
                  path,
                  domain.settings(),
                  ServiceBackup.settingsOf(api.get(path, DomainResponse.class))));
    }
    for (String host : backup.blocks()) {
      attempt(
          "The block of " + host,
          () ->
              api.sendUntilAnswered("POST", "/blocks", new NewBlock(host), BlockList.Block.class));
    }
    if (!backup.left().isEmpty()) {
      tell.accept(
          "A backup holds no secrets, so these must be made again: "
              + String.join("; ", backup.left())
              + ".");
    }
    return whole;
  }

  /** Sends each setting by itself, so that one which is refused costs no other. */
  private void fill(String owner, String path, Record saved, Record present) throws IOException {
    JsonNode set = ApiJson.tree(present);
    for (Map.Entry<String, JsonNode> setting : ApiJson.tree(saved).properties()) {
      String what = "The setting " + setting.getKey() + " of " + owner;
      if (!set.has(setting.getKey())) {
        Record one =
            ApiJson.bind(
                ApiJson.tree(Map.of(setting.getKey(), setting.getValue())),
                false,
                saved.getClass());
        attempt(what, () -> api.sendUntilAnswered("PATCH", path, one, JsonNode.class));
      } else if (!set.get(setting.getKey()).equals(setting.getValue())) {
        tell.accept(what + " differs from the backup's, and stays as it is.");
      }
    }
  }

  private void addMembers(ServiceBackup.Team team) throws IOException {
    Api inside = api.in(team.name());
    List<MemberResponse> listed = inside.get("/members", MemberList.class).members();
    for (NewMember member : team.members()) {
      if (listed.stream().noneMatch(other -> member.email().equals(other.email()))) {
        attempt(
            "The member " + member.email(),
            () -> {
              inside.send("POST", "/members", member, MemberResponse.class);
              tell.accept(
                  "Added "
                      + member.email()
                      + " to "
                      + team.name()
                      + " as "
                      + Values.spelling(member.role())
                      + ".");
            });
      }
    }
  }

  private Map<String, WorkspaceResponse> workspaces() throws IOException {
    return api.get("/workspaces", WorkspaceList.class).workspaces().stream()
        .collect(toMap(WorkspaceResponse::name, each -> each));
  }

  private void attempt(String what, Step step) throws IOException {
    try {
      step.run();
    } catch (Api.Refused refused) {
      tell.accept(what + " was not restored. " + refused.getMessage() + ".");
      whole = false;
    }
  }
}
