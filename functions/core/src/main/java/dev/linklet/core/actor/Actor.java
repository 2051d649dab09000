package dev.linklet.core.actor;

import org.jspecify.annotations.Nullable;

/**
 * Who acts, in which workspace, and with what rights.
 *
 * @param keyId null for a request that brought no key
 * @param shareId set for the holder of a share, who may do nothing but read its figures
 */
public record Actor(
    @Nullable String keyId,
    String name,
    Workspace workspace,
    Scope scope,
    @Nullable String shareId) {
  public static final Actor ANONYMOUS =
      new Actor(null, "anonymous", Workspace.DEFAULT, Scope.WRITE);

  public Actor(@Nullable String keyId, String name, Workspace workspace, Scope scope) {
    this(keyId, name, workspace, scope, null);
  }
}
