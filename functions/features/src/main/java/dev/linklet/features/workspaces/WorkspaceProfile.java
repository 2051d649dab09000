package dev.linklet.features.workspaces;

import dev.linklet.contract.workspace.Channel;
import dev.linklet.contract.workspace.WorkspaceResponse;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A workspace with its settings.
 *
 * @param domains hosts, with an empty one for the default domain, whose host may change
 * @param groups the role that each of the provider's groups has
 * @param deleted whether it was deleted in the last few days
 */
public record WorkspaceProfile(
    Workspace workspace,
    String title,
    List<String> domains,
    Map<String, Scope> groups,
    List<Channel> channels,
    boolean hasLogo,
    boolean deleted) {
  static final WorkspaceProfile DEFAULT = plain(Workspace.DEFAULT);

  static WorkspaceProfile plain(Workspace workspace) {
    return new WorkspaceProfile(
        workspace,
        Workspace.plainTitle(workspace.name()),
        List.of(),
        Map.of(),
        List.of(),
        false,
        false);
  }

  /** The highest that these groups have. */
  public Optional<Scope> roleOf(Collection<String> memberships) {
    return memberships.stream()
        .flatMap(group -> Stream.ofNullable(groups.get(group)))
        .max(Comparator.naturalOrder());
  }

  List<String> hosts(Domains service) {
    return domains.stream()
        .map(domain -> domain.isEmpty() ? service.defaultHost() : domain)
        .toList();
  }

  public WorkspaceResponse render(Scope role, Domains service) {
    return new WorkspaceResponse(
        workspace.name(), title, role, hosts(service), new TreeMap<>(groups), channels, hasLogo);
  }
}
