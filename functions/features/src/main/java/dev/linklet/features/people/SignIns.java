package dev.linklet.features.people;

import static java.util.stream.Collectors.groupingBy;

import dev.linklet.contract.audit.AuditAction;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.audit.Audit;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.RandomText;
import dev.linklet.platform.text.Values;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives a session to somebody whom the provider has vouched for, if any workspace admits them. */
public final class SignIns {
  private final Table table;
  private final KnownWorkspaces workspaces;
  private final Audit audit;
  private final InstantSource clock;

  public SignIns(Dependencies instance) {
    this.table = instance.table();
    this.workspaces = new KnownWorkspaces(instance);
    this.audit = new Audit(instance);
    this.clock = instance.clock();
  }

  /** The new session's token; empty if no workspace admits them. */
  public Optional<String> begin(Identity person) {
    Map<Workspace, List<Member>> known =
        MemberStore.ofService(table).stream().collect(groupingBy(Member::workspace));
    List<Actor> actors =
        Concurrently.map(
                workspaces.all(),
                profile ->
                    enter(person, profile, known.getOrDefault(profile.workspace(), List.of())))
            .stream()
            .flatMap(List::stream)
            .toList();
    if (actors.isEmpty()) {
      return Optional.empty();
    }
    String token = RandomText.base62(43);
    new SessionStore(table)
        .add(token, new Session(person.subject(), person.email(), clock.instant()));
    Concurrently.forEach(
        actors,
        actor ->
            audit.record(actor, AuditAction.SIGNED_IN, "as " + Values.spelling(actor.scope())));
    return Optional.of(token);
  }

  public void end(String token) {
    new SessionStore(table).remove(token);
  }

  /** Brings their records in one workspace up to date, and tells who they are there, if anybody. */
  private List<Actor> enter(Identity person, WorkspaceProfile profile, List<Member> members) {
    List<String> groups =
        person.groups().stream().filter(profile.groups()::containsKey).distinct().toList();
    List<String> ids =
        members.stream()
            .filter(member -> member.is(person.subject(), person.email()))
            .map(Member::id)
            .toList();
    if (ids.isEmpty() && !groups.isEmpty()) {
      ids = List.of(newId(person, members));
    }
    var store = new MemberStore(table, profile.workspace());
    return KnownPeople.actorsOf(
        ids.stream().flatMap(id -> store.noteSignIn(id, person, groups, clock.instant()).stream()),
        _workspace -> Optional.of(profile));
  }

  /** An address that has gone to another person must not bring its first owner's links along. */
  private static String newId(Identity person, List<Member> members) {
    return Optional.ofNullable(person.email())
        .map(Member::idOf)
        .filter(id -> members.stream().noneMatch(member -> member.id().equals(id)))
        .orElse(Member.idOf(person.subject()));
  }
}
