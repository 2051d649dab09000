package dev.linklet.cli.backup;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.client.Api;
import dev.linklet.contract.domain.DomainEdit;
import dev.linklet.contract.domain.DomainResponse;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.contract.json.RecordFields;
import dev.linklet.contract.member.MemberList;
import dev.linklet.contract.member.NewMember;
import dev.linklet.contract.service.BlockList;
import dev.linklet.contract.workspace.WorkspaceEdit;
import dev.linklet.contract.workspace.WorkspaceList;
import dev.linklet.contract.workspace.WorkspaceResponse;
import dev.linklet.core.actor.Workspace;
import dev.linklet.platform.deadline.Concurrently;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the backup of a whole service has besides links, or a part of that.
 *
 * @param left what the service had and no backup can carry, in words
 */
public record ServiceBackup(
    List<Team> workspaces, List<Domain> domains, List<String> blocks, List<String> left) {
  /** So many members or hosts fit a line of a backup. */
  private static final int IN_ONE_PART = 200;

  /** A workspace, with its listed members. */
  public record Team(String name, WorkspaceEdit settings, List<NewMember> members) {}

  /** A domain that has settings. A null host is the default one. */
  public record Domain(@Nullable String host, DomainEdit settings) {}

  public static ServiceBackup of(Api api) throws IOException {
    var teams = new ArrayList<Team>();
    var left = new ArrayList<String>();
    for (WorkspaceResponse workspace : api.get("/workspaces", WorkspaceList.class).workspaces()) {
      Api inside = api.in(workspace.name());
      List<NewMember> members =
          inside.get("/members", MemberList.class).members().stream()
              .map(member -> new NewMember(requireNonNull(member.email()), member.role()))
              .toList();
      teams.add(new Team(workspace.name(), settingsOf(api, workspace), members));
      for (String kind : List.of("keys", "webhooks", "shares")) {
        int count =
            inside.find("/" + kind, JsonNode.class).map(list -> list.path(kind).size()).orElse(0);
        if (count > 0) {
          left.add("%s in %s: %s".formatted(kind, workspace.name(), count));
        }
      }
    }
    var domains = new ArrayList<Domain>();
    for (String host : api.allHosts()) {
      DomainResponse domain = api.get("/domains/" + host, DomainResponse.class);
      if (!onlySet(domain, DomainEdit.class).isEmpty()) {
        domains.add(new Domain(domain.isDefault() ? null : host, settingsOf(domain)));
      }
    }
    List<String> blocks =
        api.find("/blocks", BlockList.class).stream()
            .flatMap(list -> list.blocks().stream())
            .map(BlockList.Block::host)
            .toList();
    return new ServiceBackup(teams, domains, blocks, left);
  }

  static WorkspaceEdit settingsOf(Api api, WorkspaceResponse workspace) throws IOException {
    ObjectNode fields = onlySet(workspace, WorkspaceEdit.class);
    if (workspace.title().equals(Workspace.plainTitle(workspace.name()))) {
      fields.remove("title");
    }
    if (workspace.hasLogo()) {
      fields.put(
          "logo",
          Base64.getEncoder()
              .encodeToString(api.bytes("/workspaces/" + workspace.name() + "/logo")));
    }
    return ApiJson.bind(fields, false, WorkspaceEdit.class);
  }

  static DomainEdit settingsOf(DomainResponse domain) {
    return ApiJson.bind(onlySet(domain, DomainEdit.class), false, DomainEdit.class);
  }

  private static ObjectNode onlySet(Record answer, Class<?> edit) {
    return ((ObjectNode) ApiJson.tree(answer))
        .retain(RecordFields.namesOf(edit))
        .removeIf(value -> value.isNull() || (value.isContainerNode() && value.isEmpty()));
  }

  /** Whether a new service is like this already. */
  @JsonIgnore
  public boolean isEmpty() {
    return workspaces.size() == 1
        && workspaces.get(0).members().isEmpty()
        && ApiJson.tree(workspaces.get(0).settings()).isEmpty()
        && domains.isEmpty()
        && blocks.isEmpty()
        && left.isEmpty();
  }

  /**
   * Pieces that each fit a line, and that {@link #joined} puts together. A workspace's settings
   * come before its members.
   */
  public List<ServiceBackup> parts() {
    WorkspaceEdit none =
        ApiJson.bind(JsonNodeFactory.instance.objectNode(), false, WorkspaceEdit.class);
    Stream<Team> teams =
        workspaces.stream()
            .flatMap(
                team ->
                    Stream.concat(
                        Stream.of(new Team(team.name, team.settings, List.of())),
                        Concurrently.chunks(team.members, IN_ONE_PART).stream()
                            .map(members -> new Team(team.name, none, members))));
    return Stream.of(
            teams.map(team -> new ServiceBackup(List.of(team), List.of(), List.of(), List.of())),
            domains.stream()
                .map(domain -> new ServiceBackup(List.of(), List.of(domain), List.of(), List.of())),
            Concurrently.chunks(blocks, IN_ONE_PART).stream()
                .map(hosts -> new ServiceBackup(List.of(), List.of(), hosts, List.of())),
            Stream.of(new ServiceBackup(List.of(), List.of(), List.of(), left)))
        .flatMap(some -> some)
        .toList();
  }

  public static ServiceBackup joined(List<ServiceBackup> parts) {
    var teams = new LinkedHashMap<String, Team>();
    all(parts, ServiceBackup::workspaces)
        .forEach(
            team ->
                teams.merge(
                    team.name,
                    team,
                    (first, more) ->
                        new Team(
                            first.name, first.settings, all(List.of(first, more), Team::members))));
    return new ServiceBackup(
        List.copyOf(teams.values()),
        all(parts, ServiceBackup::domains),
        all(parts, ServiceBackup::blocks),
        all(parts, ServiceBackup::left));
  }

  private static <P, T> List<T> all(List<P> parts, Function<P, List<T>> list) {
    return parts.stream().flatMap(part -> list.apply(part).stream()).toList();
  }
}
