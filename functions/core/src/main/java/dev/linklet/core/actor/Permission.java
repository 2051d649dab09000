package dev.linklet.core.actor;

/** The kinds of thing that a caller can ask for, each with the least scope that allows it. */
public enum Permission {
  READ_LINKS(Scope.READ),
  /** The only one that the holder of a share has. */
  READ_INSIGHTS(Scope.READ),
  MANAGE_SHARES(Scope.EDITOR),
  /** The only one that a caller without a key can have. */
  CREATE_LINK(Scope.WRITE),
  WRITE_LINKS(Scope.WRITE),
  IMPORT_LINKS(Scope.ADMIN),
  READ_PASSWORD_HASHES(Scope.ADMIN),
  /** Hand links over, lock them and erase them. */
  ADMINISTER_LINKS(Scope.ADMIN),
  MANAGE_WEBHOOKS(Scope.ADMIN),
  /** Rotate the key in use, and look after personal keys. */
  MANAGE_OWN_KEYS(Scope.READ),
  MANAGE_KEYS(Scope.ADMIN),
  MANAGE_MEMBERS(Scope.ADMIN),
  READ_AUDIT(Scope.ADMIN),
  /** Change what only the workspace's own people see. */
  EDIT_WORKSPACE(Scope.ADMIN),
  /** Workspaces, moves between them, blocks and domains. Only the service's admins have it. */
  MANAGE_SERVICE(Scope.ADMIN);

  private final Scope scope;

  Permission(Scope scope) {
    this.scope = scope;
  }

  /**
   * Whether it could outlast a revoked key or a removed member, so that an instance's memory of
   * them is not enough.
   */
  public boolean needsCurrentRights() {
    return switch (this) {
      case MANAGE_OWN_KEYS,
          MANAGE_KEYS,
          MANAGE_WEBHOOKS,
          MANAGE_MEMBERS,
          EDIT_WORKSPACE,
          MANAGE_SERVICE ->
          true;
      default -> false;
    };
  }

  public Scope scope() {
    return scope;
  }
}
