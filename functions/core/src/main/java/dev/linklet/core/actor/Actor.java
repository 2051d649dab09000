package dev.linklet.core.actor;

import org.jspecify.annotations.Nullable;

/**
 * Who acts, in which workspace, and with what rights.
 *
 * @param keyId null for a request that brought no key
 */
public record Actor(@Nullable String keyId, String name, Workspace workspace, Scope scope) {
  public static final Actor ANONYMOUS =
      new Actor(null, "anonymous", Workspace.DEFAULT, Scope.WRITE);
}
