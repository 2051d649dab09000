package dev.linklet.features.callers;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.keys.ApiKey;
import dev.linklet.features.keys.KnownKeys;
import dev.linklet.features.people.KnownPeople;
import dev.linklet.features.people.Member;
import dev.linklet.features.workspaces.KnownWorkspaces;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that one instance knows of who may call: the keys, the people and their workspaces. */
public record Directory(KnownKeys keys, KnownPeople people, KnownWorkspaces workspaces) {
  public static Directory of(Dependencies instance) {
    var workspaces = new KnownWorkspaces(instance);
    return new Directory(
        new KnownKeys(instance), new KnownPeople(instance, workspaces), workspaces);
  }

  public Owners ownersIn(Workspace workspace) {
    return new Owners(this, workspace);
  }

  /** Empty unless the key works. With {@code current}, the store is asked. */
  Optional<Caller> holderOf(String secret, boolean current) {
    return keys.withSecret(secret, current)
        .filter(key -> workspaces.exists(key.workspace()))
        .flatMap(
            key ->
                key.member() == null
                    ? Optional.of(
                        new Caller(
                            List.of(
                                Actor.ofKey(key.id(), key.name(), key.workspace(), key.scope())),
                            key.name(),
                            null))
                    : people
                        .find(key.workspace(), key.member(), current)
                        .flatMap(member -> actingAs(member, key)));
  }

  /** A personal key follows its member's role down, but never rises above its own scope. */
  private static Optional<Caller> actingAs(Member member, ApiKey key) {
    return Optional.ofNullable(member.role())
        .map(role -> role.includes(key.scope()) ? key.scope() : role)
        .map(
            scope ->
                new Actor(
                    member.id(),
                    member.shownName(),
                    key.workspace(),
                    scope,
                    Actor.Kind.PERSONAL_KEY,
                    key.id()))
        .map(actor -> new Caller(List.of(actor), key.name(), member.email()));
  }

  /**
   * Empty if the session has ended, or no workspace admits it any more.
   *
   * @param wanted the name of a workspace that they may have joined a moment ago
   */
  Optional<Caller> signedIn(String token, @Nullable String wanted, boolean current) {
    return people
        .session(token)
        .map(
            session -> {
              var remembered = new Caller(people.actorsOf(session, current), null, session.email());
              return current
                      || remembered.seat(wanted).isPresent()
                      || remembered.serviceAdmin().isPresent()
                  ? remembered
                  : new Caller(people.actorsOf(session, true), null, session.email());
            })
        .filter(caller -> !caller.seats().isEmpty());
  }

  /**
   * The caller in the workspace of this name or, for null, in their first. Empty if they may not
   * enter it, or there is none.
   */
  Optional<Actor> enter(Caller caller, @Nullable String name) {
    Optional<Actor> admin = caller.serviceAdmin();
    return admin.isEmpty()
        ? caller.seat(name)
        : caller
            .seat(name)
            .or(
                () ->
                    workspaces
                        .named(requireNonNull(name))
                        .map(found -> admin.get().visiting(found.workspace())))
            .map(Actor::asServiceAdmin);
  }
}
