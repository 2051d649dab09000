package dev.linklet.link;

import dev.linklet.target.Target;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The part of a link that a redirect needs.
 *
 * @param personal as {@link Link#isPersonal} says
 */
public record Destination(
    UUID linkId,
    Target target,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    boolean confirm,
    boolean forwardQuery,
    @Nullable Member member,
    Rules rules,
    @Nullable Target expiredUrl,
    boolean personal) {
  public Status status(Instant now) {
    return Status.byTime(startsAt, expiresAt, now);
  }

  /** {@code rule} is an index that {@link Rules#match} gave. */
  public Target targetOf(int rule) {
    return rules.at(rule).map(Rule::target).orElse(target);
  }

  public String location(int rule, String visitorQuery) {
    return forwardQuery ? targetOf(rule).withQuery(visitorQuery) : targetOf(rule).text();
  }

  /** Whether it can lead anywhere but to its own URL. */
  public boolean hasOtherTargets() {
    return !rules.isEmpty() || expiredUrl != null;
  }
}
