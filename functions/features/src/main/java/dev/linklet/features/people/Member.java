package dev.linklet.features.people;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.features.workspaces.WorkspaceProfile;
import dev.linklet.platform.text.Digests;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person in one workspace. The record outlasts their removal, so that history can name them.
 *
 * @param id made from the address, so that somebody who is added again owns their links again
 * @param role null unless they are listed
 * @param groups those of theirs that the workspace named at their last sign-in
 * @param subject who they are at the provider; null until their first sign-in
 * @param removedAt when they were last removed, which ended the sessions that they had then
 * @param handOverCursor where an unfinished hand-over of their links goes on
 */
public record Member(
    Workspace workspace,
    String id,
    @Nullable String email,
    @Nullable String name,
    @Nullable Scope role,
    List<String> groups,
    @Nullable String subject,
    Instant addedAt,
    @Nullable Instant removedAt,
    @Nullable String handOverCursor) {
  /** No key's id begins so. */
  public static final String ID_PREFIX = "p_";

  private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

  /** {@code identity} is an address or, for somebody who has none, a subject. */
  static String idOf(String identity) {
    return ID_PREFIX + Digests.sha256Hex(identity).substring(0, 16);
  }

  /** Only ASCII letters lose their case, or another mailbox could pass for this one. */
  public static String spelling(String email) {
    return CAPITAL
        .matcher(email.strip())
        .replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT));
  }

  public String shownName() {
    return requireNonNullElse(name, requireNonNullElse(email, id));
  }

  boolean isRemoved() {
    return role == null && groups.isEmpty();
  }

  /** The higher of their own role and their groups'. Empty if they have neither. */
  public Optional<Scope> roleIn(WorkspaceProfile profile) {
    return Stream.concat(Stream.ofNullable(role), profile.roleOf(groups).stream())
        .max(Comparator.naturalOrder());
  }

  /** A listed address stands for them only until they have signed in once. */
  boolean is(String signedInSubject, @Nullable String verifiedEmail) {
    return subject == null
        ? role != null && email != null && email.equals(verifiedEmail)
        : subject.equals(signedInSubject);
  }

  boolean admits(Session session) {
    return is(session.subject(), session.email())
        && (removedAt == null || session.createdAt().isAfter(removedAt));
  }

  /** This member as an actor; empty if they have no role. */
  Optional<Actor> signedIn(WorkspaceProfile profile) {
    return roleIn(profile)
        .map(
            scope ->
                new Actor(
                    id,
                    shownName(),
                    workspace,
                    scope,
                    role == null ? Actor.Kind.UNLISTED_PERSON : Actor.Kind.MEMBER,
                    null));
  }
}
