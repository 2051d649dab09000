package dev.linklet.event;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Destination;
import dev.linklet.link.Link;
import dev.linklet.link.Member;
import dev.linklet.link.Serial;
import dev.linklet.link.StoredLink;
import dev.linklet.target.Target;
import java.time.Instant;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Something that happened to a link, as the log tells it. Statistics are made of these alone. */
public sealed interface LinkEvent {
  Instant at();

  Subject link();

  /** The link, as it was then. A secret link has no {@code url} here. */
  record Subject(
      UUID id,
      LinkAddress address,
      @Nullable String url,
      @Nullable Instant expiresAt,
      @Nullable Member member) {
    /** {@code shown} is the target to log, or null. */
    public static Subject of(LinkAddress address, Destination destination, @Nullable Target shown) {
      return new Subject(
          destination.linkId(),
          address,
          shown == null ? null : shown.text(),
          destination.expiresAt(),
          destination.member());
    }
  }

  /** A link was made. */
  record Created(Instant at, Subject link) implements LinkEvent {
    public static Created of(Link link) {
      return new Created(
          link.createdAt(),
          Subject.of(
              link.address(),
              link.destination(),
              link.options().isSecret() ? null : link.options().target()));
    }
  }

  /**
   * A link was edited, restored, deleted or erased. Its target is never here.
   *
   * @param lifeChanged whether the link is now kept for another time than before
   */
  record Changed(Instant at, Subject link, Kind kind, long revision, boolean lifeChanged)
      implements LinkEvent {
    /** The spellings are those of the log. */
    public enum Kind {
      UPDATE,
      DELETE,
      ERASE
    }

    public static Changed of(Link link, Kind kind, StoredLink after, boolean lifeChanged) {
      return new Changed(
          after.change().at(),
          Subject.of(link.address(), link.destination(), null),
          kind,
          after.revision(),
          lifeChanged);
    }
  }

  /**
   * A visitor was redirected.
   *
   * @param rule the name of the rule that was met; null for the link's own URL
   * @param last whether this spent the link's last visit
   */
  record Visited(
      Instant at, Subject link, Serial serial, Source source, @Nullable String rule, boolean last)
      implements LinkEvent {}

  /** An admin asked for a test of one webhook. Its link is made up. */
  record WebhookTested(Instant at, Subject link, String subscriptionId) implements LinkEvent {}

  /** All that is recorded about a visitor. */
  record Source(
      @Nullable String referrer,
      @Nullable String agent,
      @Nullable String country,
      boolean prefetch) {
    public static final int LONGEST_TEXT = 512;

    /** Whether software made the request on its own, with no person behind it. */
    public boolean isAutomatic(Predicate<String> isCrawler) {
      return prefetch || (agent != null && isCrawler.test(agent));
    }
  }
}
