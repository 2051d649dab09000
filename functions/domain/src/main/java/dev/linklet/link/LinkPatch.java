package dev.linklet.link;

import dev.linklet.fault.Refusal;
import dev.linklet.target.Target;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The terms that one request sends. A create is a change to no terms, so it shares every rule with
 * an edit.
 */
public record LinkPatch(
    Edit<Target> target,
    Edit<LinkType> type,
    Edit<Instant> startsAt,
    Edit<Instant> expiresAt,
    Edit<Integer> maxVisits,
    Edit<PasswordHash> password,
    Edit<Boolean> confirm,
    Edit<Boolean> forwardQuery,
    Edit<String> title,
    Edit<List<String>> tags) {

  /** One field: left alone, cleared, or given a value. */
  public record Edit<T>(boolean sent, Optional<T> value) {
    Optional<T> over(Optional<T> current) {
      return sent ? value : current;
    }
  }

  public LinkOptions newOptions(Instant now, Duration defaultTtl) {
    return over(Optional.empty(), now, defaultTtl);
  }

  public LinkOptions applyTo(LinkOptions current, Instant now, Duration defaultTtl) {
    return over(Optional.of(current), now, defaultTtl);
  }

  /** What a new type has no use for is dropped, unless this change itself sends it. */
  private LinkOptions over(Optional<LinkOptions> current, Instant now, Duration defaultTtl) {
    LinkType newType = type.over(current.map(LinkOptions::type)).orElse(LinkType.NORMAL);
    Optional<Instant> start = startsAt.over(current.map(LinkOptions::startsAt));
    Instant defaultExpiry = start.filter(now::isBefore).orElse(now).plus(defaultTtl);
    Optional<Instant> expiry =
        newType == LinkType.PERMANENT
            ? expiresAt.value()
            : expiresAt
                .over(current.map(LinkOptions::expiresAt))
                .or(() -> Optional.of(defaultExpiry));
    Optional<Integer> limit =
        newType == LinkType.ONCE
            ? maxVisits.value()
            : maxVisits.over(current.map(LinkOptions::maxVisits));
    return new LinkOptions(
        target
            .over(current.map(LinkOptions::target))
            .orElseThrow(() -> Refusal.invalid("url", "is required")),
        newType,
        start.orElse(null),
        expiry.orElse(null),
        limit.orElse(null),
        password.over(current.map(LinkOptions::password)).orElse(null),
        confirm.over(current.map(LinkOptions::confirm)).orElse(false),
        forwardQuery.over(current.map(LinkOptions::forwardQuery)).orElse(false),
        title.over(current.map(LinkOptions::title)).orElse(null),
        tags.over(current.map(LinkOptions::tags)).orElse(List.of()));
  }
}
