package dev.linklet.features.links.create;

import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.deadline.TimeSlice;
import java.time.Duration;
import java.util.Optional;

/**
 * Ends the link that has an external id, and gives the id to a new one. The delete comes first, so
 * that no failure leaves two links alive.
 */
public record LinkReplacer(CodeClaims claims, LinkEditor editor) {
  private static final Duration TIME = Duration.ofSeconds(15);

  /**
   * Each round has a winner among racing calls, so all of them come to an end. Empty if there is no
   * code for the new link.
   */
  Optional<Claim> replace(PendingLink pending, Repeat repeat) {
    var slice = new TimeSlice(TIME);
    int round = 0;
    do {
      Contention.pauseBefore(round++);
      Optional<Claim> claim = Deadline.within(Deadline.REQUEST, () -> tryOnce(pending, repeat));
      if (claim.isEmpty()
          || claim.get().isNew()
          || repeat.made(claim.get().stored().requireLink())) {
        return claim;
      }
    } while (!slice.isOver());
    throw Contention.refusal("The link with this externalId");
  }

  private Optional<Claim> tryOnce(PendingLink pending, Repeat repeat) {
    StoredLink holder = claims.holderOf(repeat).orElse(null);
    if (holder != null && repeat.made(holder.requireLink())) {
      return claims.claim(pending);
    }
    // After the holder is read, since whoever replaced this request's link has filed that by then.
    claims.requireNotUndone(repeat);
    if (holder != null) {
      if (!holder.address().equals(pending.custom()) && !claims.mayBeFree(pending)) {
        return Optional.empty();
      }
      editor.delete(
          pending.actor(),
          holder,
          LinkVersion.ANY,
          found -> found.holds(holder.requireLink().id()));
    }
    return claims.claim(pending);
  }
}
