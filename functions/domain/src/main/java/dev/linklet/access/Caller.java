package dev.linklet.access;

import org.jspecify.annotations.Nullable;

/** Who sent a request: the holder of a key, or nobody in particular. */
public record Caller(@Nullable String keyId, String name, Scope scope) {
  public static final Caller ANONYMOUS = new Caller(null, "anonymous", Scope.WRITE);
}
