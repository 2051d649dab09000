package dev.linklet.core.event;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.Serial;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.target.Target;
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
      Workspace workspace,
      @Nullable LinkAddress address,
      boolean sealed,
      @Nullable String url,
      @Nullable Instant expiresAt,
      @Nullable UUID campaignId) {
    /** {@code target} is the one that the event is about, or null. */
    public static Subject of(
        LinkAddress address, Destination destination, @Nullable Target target) {
      boolean secret = destination.options().isSecret();
      String url =
          secret || target == null
              ? null
              : destination.personal() ? target.outline() : target.text();
      return new Subject(
          destination.linkId(),
          destination.workspace(),
          address,
          secret || destination.personal(),
          url,
          destination.options().expiresAt(),
          destination.campaignId());
    }

    public static Subject of(Link link, @Nullable Target target) {
      return of(link.address(), link.destination(), target);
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
   * @param groups only for an erase, after which nothing else can tell them
   */
  record Changed(
      Instant at,
      Subject link,
      Kind kind,
      long revision,
      boolean lifeChanged,
      @Nullable Groups groups)
      implements LinkEvent {
    /** The spellings are those of the log. */
    public enum Kind {
      UPDATE,
      DELETE,
      ERASE
    }

    /** The edit, restore or delete that led to this revision. */
    public static Changed of(StoredLink after, boolean lifeChanged) {
      return new Changed(
          after.change().at(),
          Subject.of(after.requireLink(), null),
          after.isDeleted() ? Kind.DELETE : Kind.UPDATE,
          after.revision(),
          lifeChanged,
          null);
    }

    public static Changed erasing(StoredLink last, Instant now) {
      Link link = last.requireLink();
      return new Changed(
          now, Subject.of(link, null), Kind.ERASE, last.revision() + 1, true, Groups.of(link));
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
      implements LinkEvent {
    /**
     * The writer's name for a visit that the store numbered. It has the minute in it, because an
     * older copy of the table gives the same numbers again.
     */
    private static String writerOf(Receipt receipt) {
      return "spent" + Long.toString(receipt.at().getEpochSecond() / 60, Character.MAX_RADIX);
    }

    /**
     * The receipt gives the event its time and serial, so a visit counts once however often it is
     * told.
     */
    public static Visited spending(Link link, Receipt receipt, Source source) {
      LinkOptions options = link.options();
      return new Visited(
          receipt.at(),
          Subject.of(link, null),
          new Serial(writerOf(receipt), receipt.number()),
          source,
          options.rules().nameOf(receipt.rule()),
          receipt.number() == options.visitLimit().orElse(0));
    }
  }

  /**
   * A write of a link failed in a way that leaves open whether it was applied. The store can tell
   * later.
   */
  record Unsettled(Instant at, Subject link) implements LinkEvent {
    /** Always sealed, since the link may be a secret either before the write or after it. */
    public static Unsettled of(Link link, Instant triedAt) {
      return new Unsettled(
          triedAt,
          new Subject(link.id(), link.workspace(), link.address(), true, null, null, null));
    }
  }

  /** An admin asked for a test of one webhook. Its link is made up. */
  record WebhookTested(Instant at, Subject link, String subscriptionId) implements LinkEvent {}

  /**
   * All that is recorded about a visitor.
   *
   * @param visitor a keyed hash of the visitor's address and agent, if visitors are told apart
   * @param scanned whether the address was that of a QR code that counts its scans
   * @param continued whether it asked for a later part of a file, which is nobody's click
   */
  record Source(
      @Nullable String referrer,
      @Nullable String agent,
      @Nullable String country,
      @Nullable String visitor,
      boolean scanned,
      boolean prefetch,
      boolean continued) {
    /** What such a QR code adds to the short URL. */
    public static final String SCAN_PARAMETER = "lk=qr";

    public static final int LONGEST_TEXT = 512;

    /** For a visit that was spent, but is no click. */
    public static final Source NOBODY = new Source(null, null, null, null, false, false, true);

    public Source withVisitor(@Nullable String hash) {
      return new Source(referrer, agent, country, hash, scanned, prefetch, continued);
    }

    /** As statistics name it. */
    public String trigger() {
      return scanned ? "qr" : "link";
    }

    /** Whether software made the request on its own, with no person behind it. */
    public boolean isAutomatic(Predicate<String> isCrawler) {
      return prefetch || continued || (agent != null && isCrawler.test(agent));
    }
  }
}
