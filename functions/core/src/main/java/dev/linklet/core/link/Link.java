package dev.linklet.core.link;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A short link.
 *
 * @param id what logs and statistics know it by, so that a re-used code starts afresh
 * @param owner the id of the key or person that made it or was handed it; null if it was made
 *     anonymously
 * @param locked whether only admins can change it
 * @param visits how many visits were spent while it had a limit
 */
public record Link(
    UUID id,
    Workspace workspace,
    LinkAddress address,
    Origin origin,
    @Nullable String owner,
    boolean locked,
    LinkOptions options,
    int visits) {
  public static Refusal notFound() {
    return Refusal.of(Refusal.Reason.NOT_FOUND, "No link has this code; codes are case-sensitive");
  }

  public Instant createdAt() {
    return origin.createdAt();
  }

  /**
   * Whether it is one recipient's, so that its code and most of its target are kept out of logs.
   */
  public boolean isPersonal() {
    return origin.externalId() != null;
  }

  /** Whether its code may have been printed, and so stays its owner's until it is erased. */
  public boolean keepsItsCode() {
    return !origin.codeGenerated() || options.type() == LinkType.PERMANENT;
  }

  public Status status(Instant now) {
    if (options.disabled()) {
      return Status.DISABLED;
    }
    return isUsed() ? Status.USED : Status.byTime(options.startsAt(), options.expiresAt(), now);
  }

  /** Whether it has spent all its visits. */
  public boolean isUsed() {
    OptionalInt limit = options.visitLimit();
    return limit.isPresent() && visits >= limit.getAsInt();
  }

  public Link with(LinkOptions edited) {
    if (options.type() == LinkType.ONCE && visits > 0 && edited.type() != LinkType.ONCE) {
      throw Refusal.invalid("type", "cannot change once a once link is used; make a new link");
    }
    edited.requireSuits(address.code());
    return new Link(id, workspace, address, origin, owner, locked, edited, visits);
  }

  public Link ownedBy(@Nullable String key) {
    return new Link(id, workspace, address, origin, key, locked, options, visits);
  }

  public Link in(Workspace other) {
    return new Link(id, other, address, origin, owner, locked, options, visits);
  }

  public Link inCampaign(UUID campaignId) {
    return new Link(
        id, workspace, address, origin.inCampaign(campaignId), owner, locked, options, visits);
  }

  public Link withVisits(int spent) {
    return new Link(id, workspace, address, origin, owner, locked, options, spent);
  }

  public Link patched(LinkPatch patch, LinkPatch.Context context) {
    return new Link(
        id,
        workspace,
        address,
        origin,
        patch.merge(LinkPatch.OWNER, Optional.ofNullable(owner)).orElse(null),
        patch.merge(LinkPatch.LOCKED, Optional.of(locked)).orElse(false),
        with(patch.applyTo(options, context)).options(),
        visits);
  }

  public Destination destination() {
    return new Destination(
        id, workspace, options.withoutLabels(), origin.campaignId(), isPersonal());
  }

  public String position() {
    return Page.position(createdAt(), id);
  }
}
