package dev.linklet.link;

import dev.linklet.target.Target;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The part of a link that a redirect needs. */
public record Destination(
    UUID linkId,
    Target target,
    @Nullable Instant startsAt,
    @Nullable Instant expiresAt,
    boolean confirm,
    boolean forwardQuery,
    @Nullable Member member) {
  public Status status(Instant now) {
    return Status.byTime(startsAt, expiresAt, now);
  }

  public String location(String visitorQuery) {
    return forwardQuery ? target.withQuery(visitorQuery) : target.text();
  }
}
