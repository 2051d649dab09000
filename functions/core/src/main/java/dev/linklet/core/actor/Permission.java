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
  MANAGE_BLOCKS(Scope.ADMIN),
  MANAGE_WEBHOOKS(Scope.ADMIN),
  ROTATE_OWN_KEY(Scope.READ),
  MANAGE_KEYS(Scope.ADMIN);

  private final Scope scope;

  Permission(Scope scope) {
    this.scope = scope;
  }

  /**
   * Whether it could outlast a revoked key, so that an instance's memory of the key is not enough.
   */
  public boolean needsCurrentKey() {
    return this == MANAGE_KEYS || this == ROTATE_OWN_KEY || this == MANAGE_WEBHOOKS;
  }

  public Scope scope() {
    return scope;
  }
}
