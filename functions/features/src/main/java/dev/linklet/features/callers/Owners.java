package dev.linklet.features.callers;

import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.option.Tags;
import dev.linklet.features.keys.ApiKey;
import dev.linklet.features.people.Member;
import dev.linklet.platform.fault.StoreUnavailable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys and people that one workspace knows: its own, and the service's admins, who may act in
 * it.
 */
public record Owners(Directory directory, Workspace workspace) {
  /** Whether it can own a link or a share from now on. */
  public boolean works(String id) {
    return directory.workspaces().exists(workspace)
        && (isPerson(id)
            ? directory.people().recordsOf(id).stream()
                .anyMatch(member -> roleOf(member).isPresent() && knows(member))
            : directory
                .keys()
                .working(id)
                .filter(key -> key.member() == null && knows(key))
                .isPresent());
  }

  /** A name is only a label, so it is null also while it cannot be read. */
  public @Nullable String nameOf(@Nullable String id) {
    if (id == null) {
      return null;
    }
    try {
      return (isPerson(id)
              ? directory.people().recordsOf(id).stream()
                  .filter(this::knows)
                  .min(Comparator.comparing(member -> !member.workspace().equals(workspace)))
                  .map(Member::shownName)
              : directory.keys().find(id).filter(this::knows).map(ApiKey::name))
          .orElse(null);
    } catch (StoreUnavailable e) {
      return null;
    }
  }

  /**
   * What an owner filter stands for: the text itself as an id, and all who have or had that name or
   * address, in any case.
   */
  public List<String> idsOf(String idOrName) {
    String meant = Tags.folded(idOrName.strip());
    return Stream.of(
            Stream.of(idOrName),
            directory
                .keys()
                .all()
                .filter(key -> knows(key) && Tags.folded(key.name()).equals(meant))
                .map(ApiKey::id),
            directory.people().all().stream()
                .filter(
                    member ->
                        meant.equals(member.email())
                            || Tags.folded(member.shownName()).equals(meant))
                .filter(this::knows)
                .map(Member::id))
        .flatMap(ids -> ids)
        .toList();
  }

  private static boolean isPerson(String id) {
    return id.startsWith(Member.ID_PREFIX);
  }

  private boolean knows(ApiKey key) {
    return key.workspace().equals(workspace)
        || (key.workspace().isDefault() && key.scope() == Scope.ADMIN);
  }

  private boolean knows(Member member) {
    return member.workspace().equals(workspace)
        || (member.workspace().isDefault() && roleOf(member).equals(Optional.of(Scope.ADMIN)));
  }

  private Optional<Scope> roleOf(Member member) {
    return directory.workspaces().find(member.workspace()).flatMap(member::roleIn);
  }
}
