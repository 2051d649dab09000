package dev.linklet.access;

import dev.linklet.fault.Refusal;
import dev.linklet.link.Link;
import dev.linklet.text.Values;
import org.jspecify.annotations.Nullable;

/** Who sent a request: the holder of a key, or nobody in particular. */
public record Caller(@Nullable String keyId, String name, Scope scope) {
  /** Reaches only the routes that are open without a key. */
  public static final Caller ANONYMOUS = new Caller(null, "anonymous", Scope.WRITE);

  public boolean isAdmin() {
    return scope == Scope.ADMIN;
  }

  /** A secret link shows only to the key that made it and to admins. */
  public boolean maySee(Link link) {
    return !link.options().isSecret() || owns(link);
  }

  public void mustOwn(Link link) {
    if (!owns(link)) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN, "Another key made this link; use that key or an admin key");
    }
  }

  public void mustHave(Scope needed) {
    if (!scope.includes(needed)) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN,
          "This needs a key with the " + Values.spelling(needed) + " scope");
    }
  }

  private boolean owns(Link link) {
    return isAdmin() || (keyId != null && keyId.equals(link.owner()));
  }
}
