package dev.linklet.features.access;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Scope;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.link.Link;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import org.jspecify.annotations.Nullable;

/** Who may do what. Every use case asks here, and nothing else decides. */
public final class AccessPolicy {
  private AccessPolicy() {}

  public static boolean allows(Actor actor, Permission permission) {
    if (actor.shareId() != null) {
      return permission == Permission.READ_INSIGHTS;
    }
    if (permission == Permission.MANAGE_SERVICE) {
      return actor.serviceAdmin();
    }
    return actor.id() == null
        ? permission == Permission.CREATE_LINK
        : actor.scope().includes(permission.scope());
  }

  public static void require(Actor actor, Permission permission) {
    if (!allows(actor, permission)) {
      throw forbidden(
          actor.shareId() != null
              ? "A share opens only /api/v1/insights"
              : "This needs " + holder(actor, permission));
    }
  }

  private static String holder(Actor actor, Permission permission) {
    if (permission == Permission.MANAGE_SERVICE) {
      return "an admin of the service, who is an admin of the workspace default";
    }
    String scope = Values.spelling(permission.scope());
    return actor.isPerson() ? "the role " + scope : "a key with the " + scope + " scope";
  }

  /** For a request that needs the permission only because it sets this field. */
  public static void requireForField(Actor actor, Permission permission, String field) {
    if (!allows(actor, permission)) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN,
          field,
          permission == Permission.MANAGE_SERVICE
              ? "can be set only by " + holder(actor, permission)
              : "can be set only with an " + Values.spelling(permission.scope()) + " key");
    }
  }

  /** A secret link shows only to its owner and to admins. */
  public static boolean maySee(Actor actor, Link link) {
    return !link.options().isSecret() || owns(actor, link);
  }

  /** Whether the caller sees secret links whoever owns them, and so also those that are gone. */
  public static boolean seesAllSecrets(Actor actor) {
    return actor.scope() == Scope.ADMIN;
  }

  public static void requireSee(Actor actor, Link link) {
    if (!maySee(actor, link)) {
      throw notOwner(link);
    }
  }

  public static void requireChange(Actor actor, Link link) {
    require(actor, Permission.WRITE_LINKS);
    if (link.locked() && !allows(actor, Permission.ADMINISTER_LINKS)) {
      throw forbidden("This link is locked; only an admin key can change it");
    }
    if (!owns(actor, link)
        && (link.options().isSecret() || !actor.scope().includes(Scope.EDITOR))) {
      throw notOwner(link);
    }
  }

  /** Whether the caller may give a new link the code of one of {@code owner}'s that is gone. */
  public static boolean mayTakeCode(Actor actor, Workspace workspace, @Nullable String owner) {
    return actor.workspace().equals(workspace) && isOwnerOrEditor(actor, owner);
  }

  private static boolean isOwnerOrEditor(Actor actor, @Nullable String owner) {
    return actor.id() != null && (actor.scope().includes(Scope.EDITOR) || actor.id().equals(owner));
  }

  /** A campaign that has no owner is any write key's to delete. */
  public static void requireDeleteCampaign(Actor actor, @Nullable String owner) {
    require(actor, Permission.WRITE_LINKS);
    if (owner != null && !isOwnerOrEditor(actor, owner)) {
      throw forbidden("Another key owns this campaign; " + cure(false));
    }
  }

  /**
   * Whether the caller gets the link that has an external id, and so can finish another key's run.
   */
  public static boolean mayFindById(Actor actor, Link link) {
    return maySee(actor, link) && isOwnerOrEditor(actor, link.owner());
  }

  /** {@code secret} is whether the campaign's links are, or are to be. */
  public static boolean mayChangeRecipe(Actor actor, @Nullable String owner, boolean secret) {
    return secret ? seesSecretsOf(actor, owner) : isOwnerOrEditor(actor, owner);
  }

  public static void requireChangeRecipe(Actor actor, @Nullable String owner, boolean secret) {
    if (!mayChangeRecipe(actor, owner, secret)) {
      throw forbidden("Another key owns this campaign; " + cure(secret));
    }
  }

  /** Which keys would do, in place of one that is not the owner's. */
  public static String cure(boolean secret) {
    return secret
        ? "for secret links, use that key or an admin key"
        : "use that key, an editor key or an admin key";
  }

  /** For the fields that only admins set. */
  public static void requirePatch(Actor actor, LinkPatch patch, boolean lockedNow) {
    if (patch.has(LinkPatch.OWNER)) {
      requireForField(actor, Permission.ADMINISTER_LINKS, LinkPatch.OWNER.name());
    }
    if (patch.has(LinkPatch.LOCKED) && patch.value(LinkPatch.LOCKED).orElse(false) != lockedNow) {
      requireForField(actor, Permission.ADMINISTER_LINKS, LinkPatch.LOCKED.name());
    }
  }

  /** An earlier revision that was secret shows only to the link's present owner and to admins. */
  public static boolean maySeeRevision(Actor actor, Link current, Link earlier) {
    return !earlier.options().isSecret() || owns(actor, current);
  }

  /**
   * A personal key outlasts a session, so it is only for somebody whose removal an admin will see
   * to.
   */
  public static void requireIssueKey(Actor actor, boolean personal) {
    if (!personal) {
      require(actor, Permission.MANAGE_KEYS);
    } else if (actor.kind() != Actor.Kind.MEMBER) {
      throw forbidden(
          actor.isSignedIn()
              ? "Only a listed member gets a personal key; ask an admin of this workspace to add"
                  + " you"
              : "Sign in to make a personal key");
    }
  }

  /** Whoever rotates a personal key can then act as its {@code member}. */
  public static void requireRotate(Actor actor, String keyId, @Nullable String member) {
    if (member != null
        && !keyId.equals(actor.proofId())
        && !(actor.isSignedIn() && member.equals(actor.id()))) {
      throw forbidden("Only its own member can rotate a personal key; revoke it instead");
    }
  }

  /** Whether the caller sees the secret links of this key. */
  public static boolean seesSecretsOf(Actor actor, @Nullable String owner) {
    return seesAllSecrets(actor) || (actor.id() != null && actor.id().equals(owner));
  }

  private static boolean owns(Actor actor, Link link) {
    return seesSecretsOf(actor, link.owner());
  }

  private static Refusal notOwner(Link link) {
    return forbidden(
        link.options().isSecret()
            ? "Another key owns this secret link; use that key or an admin key"
            : "Another key owns this link; use that key, an editor key or an admin key");
  }

  private static Refusal forbidden(String detail) {
    return Refusal.of(Refusal.Reason.FORBIDDEN, detail);
  }
}
