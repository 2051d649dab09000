package dev.linklet.core.actor;

import org.jspecify.annotations.Nullable;

/**
 * Who acts, in which workspace, and with what rights.
 *
 * @param id of the key or the person, which owns links; null for anybody else
 * @param proofId of the key or the share that the request brought
 * @param serviceAdmin whether it is an admin of the default workspace
 */
public record Actor(
    @Nullable String id,
    String name,
    Workspace workspace,
    Scope scope,
    Kind kind,
    @Nullable String proofId,
    boolean serviceAdmin) {
  public static final Actor ANONYMOUS =
      new Actor(null, "anonymous", Workspace.DEFAULT, Scope.WRITE, Kind.ANONYMOUS, null, false);

  /** How the request showed who it is. */
  public enum Kind {
    ANONYMOUS,
    KEY,
    PERSONAL_KEY,
    /** A person who is signed in, and is on the workspace's list of members. */
    MEMBER,
    /** A person who is signed in, and gets in only by a group or as an admin of the service. */
    UNLISTED_PERSON,
    /** The holder of a share, who may do nothing but read its figures. */
    SHARE
  }

  public Actor(
      @Nullable String id,
      String name,
      Workspace workspace,
      Scope scope,
      Kind kind,
      @Nullable String proofId) {
    this(id, name, workspace, scope, kind, proofId, workspace.isDefault() && scope == Scope.ADMIN);
  }

  public static Actor ofKey(String id, String name, Workspace workspace, Scope scope) {
    return new Actor(id, name, workspace, scope, Kind.KEY, id);
  }

  public @Nullable String shareId() {
    return kind == Kind.SHARE ? proofId : null;
  }

  public boolean isSignedIn() {
    return kind == Kind.MEMBER || kind == Kind.UNLISTED_PERSON;
  }

  public boolean isPerson() {
    return isSignedIn() || kind == Kind.PERSONAL_KEY;
  }

  /** With the rights that an admin of the service has in every workspace. */
  public Actor asServiceAdmin() {
    return new Actor(id, name, workspace, Scope.ADMIN, kind, proofId, true);
  }

  /** An admin of the service, in a workspace that is none of their own. */
  public Actor visiting(Workspace other) {
    return new Actor(
        id, name, other, scope, isSignedIn() ? Kind.UNLISTED_PERSON : kind, proofId, serviceAdmin);
  }
}
