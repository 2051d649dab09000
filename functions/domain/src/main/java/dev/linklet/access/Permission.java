package dev.linklet.access;

/** The kinds of thing that a caller can ask for, each with the least scope that allows it. */
public enum Permission {
  READ_LINKS(Scope.READ),
  /** The only one that a caller without a key can have. */
  CREATE_LINK(Scope.WRITE),
  WRITE_LINKS(Scope.WRITE),
  IMPORT_LINKS(Scope.ADMIN),
  READ_PASSWORD_HASHES(Scope.ADMIN),
  MANAGE_KEYS(Scope.ADMIN);

  private final Scope scope;

  Permission(Scope scope) {
    this.scope = scope;
  }

  Scope scope() {
    return scope;
  }
}
