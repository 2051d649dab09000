package dev.linklet.features.workspaces;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.RememberedList;
import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The workspaces that exist, from this instance's memory where that is safe, and the domains that
 * each may use.
 */
public final class KnownWorkspaces {
  static final Pattern NAME = Pattern.compile("[a-z0-9-]{1,32}");

  private final WorkspaceStore store;
  private final Domains domains;
  private final RememberedList<WorkspaceProfile> remembered;

  public KnownWorkspaces(Dependencies instance) {
    this.store = new WorkspaceStore(instance.table());
    this.domains = instance.settings().domains();
    this.remembered =
        new RememberedList<>(
            () -> store.list().stream().filter(each -> !each.deleted()).toList(), instance.clock());
  }

  public static Refusal notFound() {
    return Refusal.of(Refusal.Reason.NOT_FOUND, "No workspace has this name");
  }

  /** Asks the store, since the name may just have gone to another workspace. */
  public Optional<WorkspaceProfile> named(String name) {
    return Optional.of(name)
        .filter(NAME.asMatchPredicate())
        .flatMap(store::read)
        .filter(found -> !found.deleted());
  }

  public Optional<WorkspaceProfile> find(Workspace workspace) {
    return remembered.find(each -> each.workspace().equals(workspace));
  }

  public boolean exists(Workspace workspace) {
    return workspace.isDefault() || find(workspace).isPresent();
  }

  /** As the store has them now, the default one first. */
  public List<WorkspaceProfile> all() {
    return remembered.all(true);
  }

  /** The hosts on which the workspace makes links. */
  public List<String> hostsOf(Workspace workspace) {
    List<String> own = find(workspace).map(profile -> profile.hosts(domains)).orElse(List.of());
    if (!own.isEmpty()) {
      return domains.hosts().stream().filter(own::contains).toList();
    }
    Set<String> listed =
        remembered.all(false).stream()
            .flatMap(other -> other.hosts(domains).stream())
            .collect(toSet());
    return domains.hosts().stream().filter(host -> !listed.contains(host)).toList();
  }

  /**
   * The domain of a new link; null for the default one. A link that names none gets the workspace's
   * first.
   */
  public @Nullable String domainFor(Workspace workspace, @Nullable String asked) {
    List<String> open = hostsOf(workspace);
    String host =
        asked == null || asked.isBlank()
            ? open.stream().findFirst().orElse("")
            : requireNonNullElse(domains.named(asked), domains.defaultHost());
    if (!open.contains(host)) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN,
          "domain",
          open.isEmpty()
              ? "cannot be chosen, since every one is closed to this workspace; an admin of the"
                  + " service can give it one"
              : "is closed to this workspace, which makes links on " + String.join(", ", open));
    }
    return host.equals(domains.defaultHost()) ? null : host;
  }

  void forget() {
    remembered.forget();
  }
}
