package dev.linklet.features.links.store;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.access.AccessPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** Keeps the code of a link that is gone for its owner, since it may be printed somewhere. */
public record HeldCodes(CodeHolds holds, Duration retention) {
  /**
   * Whether the actor's new link may go where {@code stored} is. A generated code never takes a
   * held one's place.
   */
  public boolean isFree(Actor actor, boolean codeChosen, StoredLink stored, Instant now) {
    return !stored.isForeign()
        && stored.linkAt(now).isEmpty()
        && holdOn(stored, now)
            .map(
                hold ->
                    codeChosen && AccessPolicy.mayTakeCode(actor, hold.workspace(), hold.owner()))
            .orElse(true);
  }

  /**
   * Stores the hold that a link comes to need. {@code before} is what its address held until now.
   */
  public void follow(StoredLink before, StoredLink after) {
    CodeHolds.Hold.neededBy(after)
        .filter(
            hold ->
                after.isDeleted()
                    || CodeHolds.Hold.neededBy(before)
                        .filter(
                            held ->
                                held.linkId().equals(hold.linkId())
                                    && held.workspace().equals(hold.workspace())
                                    && Objects.equals(held.owner(), hold.owner()))
                        .isEmpty())
        .ifPresent(holds::add);
  }

  private Optional<CodeHolds.Hold> holdOn(StoredLink stored, Instant now) {
    boolean heldByItsItem =
        stored.content() != null
            && (stored.content().keepsItsCode() || stored.contentAt(now, retention).isPresent());
    return heldByItsItem ? Optional.of(CodeHolds.Hold.of(stored)) : holds.read(stored.address());
  }
}
