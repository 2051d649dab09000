package dev.linklet.access;

import dev.linklet.fault.Refusal;
import dev.linklet.link.Campaign;
import dev.linklet.link.Link;
import dev.linklet.link.LinkPatch;
import dev.linklet.text.Values;
import org.jspecify.annotations.Nullable;

/** Who may do what. Every use case asks here, and nothing else decides. */
public final class AccessPolicy {
  private AccessPolicy() {}

  public static boolean allows(Caller caller, Permission permission) {
    return caller.keyId() == null
        ? permission == Permission.CREATE_LINK
        : caller.scope().includes(permission.scope());
  }

  public static void require(Caller caller, Permission permission) {
    if (!allows(caller, permission)) {
      throw forbidden(
          "This needs a key with the " + Values.spelling(permission.scope()) + " scope");
    }
  }

  /** For a request that needs the permission only because it sets this field. */
  public static void requireForField(Caller caller, Permission permission, String field) {
    if (!allows(caller, permission)) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN,
          field,
          "can be set only with an " + Values.spelling(permission.scope()) + " key");
    }
  }

  /** A secret link shows only to its owner and to admins. */
  public static boolean maySee(Caller caller, Link link) {
    return !link.options().isSecret() || owns(caller, link);
  }

  /** Whether the caller sees secret links whoever owns them, and so also those that are gone. */
  public static boolean seesAllSecrets(Caller caller) {
    return caller.scope() == Scope.ADMIN;
  }

  public static void requireSee(Caller caller, Link link) {
    if (!maySee(caller, link)) {
      throw notOwner(link);
    }
  }

  public static void requireChange(Caller caller, Link link) {
    require(caller, Permission.WRITE_LINKS);
    if (link.locked() && !allows(caller, Permission.ADMINISTER_LINKS)) {
      throw forbidden("This link is locked; only an admin key can change it");
    }
    if (!owns(caller, link)
        && (link.options().isSecret() || !caller.scope().includes(Scope.EDITOR))) {
      throw notOwner(link);
    }
  }

  /** Whether the caller may give a new link the code of one of {@code owner}'s that is gone. */
  public static boolean mayTakeCode(Caller caller, @Nullable String owner) {
    return isOwnerOrEditor(caller, owner);
  }

  private static boolean isOwnerOrEditor(Caller caller, @Nullable String owner) {
    return caller.keyId() != null
        && (caller.scope().includes(Scope.EDITOR) || caller.keyId().equals(owner));
  }

  /** A campaign that has no owner is any write key's to delete. */
  public static void requireDelete(Caller caller, Campaign campaign) {
    require(caller, Permission.WRITE_LINKS);
    if (campaign.owner() != null && !isOwnerOrEditor(caller, campaign.owner())) {
      throw forbidden(
          "Another key owns this campaign; use that key, an editor key or an admin key");
    }
  }

  /** For the fields that only admins set. */
  public static void requirePatch(Caller caller, LinkPatch patch, boolean lockedNow) {
    if (patch.has(LinkPatch.OWNER)) {
      requireForField(caller, Permission.ADMINISTER_LINKS, LinkPatch.OWNER.name());
    }
    if (patch.has(LinkPatch.LOCKED) && patch.value(LinkPatch.LOCKED).orElse(false) != lockedNow) {
      requireForField(caller, Permission.ADMINISTER_LINKS, LinkPatch.LOCKED.name());
    }
  }

  /** An earlier revision that was secret shows only to the link's present owner and to admins. */
  public static boolean maySeeRevision(Caller caller, Link current, Link earlier) {
    return !earlier.options().isSecret() || owns(caller, current);
  }

  public static void requireRotate(Caller caller, String keyId) {
    require(
        caller, keyId.equals(caller.keyId()) ? Permission.ROTATE_OWN_KEY : Permission.MANAGE_KEYS);
  }

  private static boolean owns(Caller caller, Link link) {
    return caller.scope() == Scope.ADMIN
        || (caller.keyId() != null && caller.keyId().equals(link.owner()));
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
