package dev.linklet.features.people;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.platform.deadline.RememberedList;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recognises the people of all workspaces, from this instance's memory where that is safe. */
public final class KnownPeople {
  private final SessionStore sessions;
  private final KnownWorkspaces workspaces;
  private final RememberedList<Member> members;
  private final InstantSource clock;

  public KnownPeople(Dependencies instance, KnownWorkspaces workspaces) {
    this.sessions = new SessionStore(instance.table());
    this.workspaces = workspaces;
    this.clock = instance.clock();
    this.members = new RememberedList<>(() -> MemberStore.ofService(instance.table()), clock);
  }

  /** Empty if it has ended. */
  public Optional<Session> session(String token) {
    return sessions.read(token, clock.instant());
  }

  /**
   * Who the session is in each workspace that admits it, in the order in which they joined. With
   * {@code current}, the store is asked.
   */
  public List<Actor> actorsOf(Session session, boolean current) {
    List<Member> all = current ? members.all(true) : members.since(session.createdAt());
    return actorsOf(all.stream().filter(member -> member.admits(session)), workspaces::find);
  }

  /**
   * A person whose address has changed can have two records in a workspace. The listed one counts.
   */
  static List<Actor> actorsOf(
      Stream<Member> records, Function<Workspace, Optional<WorkspaceProfile>> profiles) {
    var actors = new LinkedHashMap<Workspace, Actor>();
    records
        .filter(member -> !member.isRemoved())
        .sorted(
            Comparator.comparing(Member::addedAt)
                .thenComparing(member -> !member.workspace().isDefault()))
        .flatMap(member -> profiles.apply(member.workspace()).flatMap(member::signedIn).stream())
        .forEachOrdered(
            actor ->
                actors.merge(
                    actor.workspace(),
                    actor,
                    (first, later) -> later.kind() == Actor.Kind.MEMBER ? later : first));
    return List.copyOf(actors.values());
  }

  /** Also somebody who has been removed. With {@code current}, the store is asked. */
  public Optional<Member> find(Workspace workspace, String id, boolean current) {
    Predicate<Member> wanted =
        member -> member.workspace().equals(workspace) && member.id().equals(id);
    return current ? members.all(true).stream().filter(wanted).findAny() : members.find(wanted);
  }

  /** The records of this id in all workspaces. */
  public List<Member> recordsOf(String id) {
    return members.find(member -> member.id().equals(id)).isEmpty()
        ? List.of()
        : members.all(false).stream().filter(member -> member.id().equals(id)).toList();
  }

  public List<Member> all() {
    return members.recent();
  }

  void forget() {
    members.forget();
  }
}
