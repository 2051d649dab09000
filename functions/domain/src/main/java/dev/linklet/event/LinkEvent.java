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

  /**
   * The link, as it was then.
   *
   * @param address null where it was sealed and could not be opened
   * @param sealed whether the link was secret or personal, so that its address must not show
   * @param url null for a secret link, and only an {@link Target#outline} for a personal one
   */
  record Subject(
      UUID id,
      @Nullable LinkAddress address,
      boolean sealed,
      @Nullable String url,
      @Nullable Instant expiresAt,
      @Nullable Member member) {
    /** {@code target} is the one that the event is about, or null. */
    public static Subject of(
        LinkAddress address, Destination destination, boolean secret, @Nullable Target target) {
      String url =
          secret || target == null
              ? null
              : destination.personal() ? target.outline() : target.text();
      return new Subject(
          destination.linkId(),
          address,
          secret || destination.personal(),
          url,
          destination.expiresAt(),
          destination.member());
    }

    public static Subject of(Link link, @Nullable Target target) {
      return of(link.address(), link.destination(), link.options().isSecret(), target);
    }
  }

  /** A link was made. */
  record Created(Instant at, Subject link) implements LinkEvent {
    public static Created of(Link link) {
      return new Created(link.createdAt(), Subject.of(link, link.options().target()));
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
          after.change().at(), Subject.of(link, null), kind, after.revision(), lifeChanged);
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
