package dev.linklet.features.shares;

import dev.linklet.contract.insights.ClickFilter;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import java.time.Instant;

/**
 * Leave to read the figures of some clicks. Its token is known only to its holder.
 *
 * @param id the start of the token's hash
 * @param owner the key or person that made it. The filter means what it meant to them
 */
public record Share(
    String id,
    String sha256,
    Workspace workspace,
    String title,
    ClickFilter filter,
    String owner,
    Scope ownerScope,
    Instant createdAt,
    Instant expiresAt) {
  static String idOf(String sha256) {
    return sha256.substring(0, 16);
  }

  public Actor maker() {
    return Actor.ofKey(owner, owner, workspace, ownerScope);
  }

  Actor holder() {
    return new Actor(null, title, workspace, Scope.READ, Actor.Kind.SHARE, id);
  }
}
