package dev.linklet.core.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Serial;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A link event as one log line. Old logs stay readable, so members may be added but never changed.
 * A flag that is false is left out.
 *
 * @param linklet marks our lines among others, and gives their format version
 */
public record EventLine(
    int linklet,
    @Nullable String event,
    @Nullable Long time,
    @Nullable String id,
    @Nullable String workspace,
    @Nullable String code,
    @Nullable String domain,
    @Nullable String sealed,
    @Nullable String member,
    @Nullable String url,
    @Nullable Long expires,
    @Nullable String writer,
    @Nullable Long n,
    @Nullable String rule,
    @Nullable String referrer,
    @Nullable String agent,
    @Nullable String country,
    @Nullable String visitor,
    @Nullable Boolean scanned,
    @Nullable Boolean last,
    @Nullable Boolean continued,
    @Nullable Boolean prefetch,
    @Nullable Long revision,
    @Nullable Boolean lifeChanged,
    @Nullable String groups,
    @Nullable String webhook) {
  public static final String MARK = "linklet";

  private static final int VERSION = 1;
  private static final LinkEvent.Source NO_SOURCE =
      new LinkEvent.Source(null, null, null, null, false, false, false);

  /** Epoch milliseconds up to the year 9999 fit. */
  private static final long MAX_NUMBER = 253_402_300_799_999L;

  static EventLine of(LinkEvent event, Seal seal) {
    LinkEvent.Subject link = event.link();
    LinkAddress address = requireNonNull(link.address());
    LinkEvent.Visited visit = event instanceof LinkEvent.Visited it ? it : null;
    LinkEvent.Changed change = event instanceof LinkEvent.Changed it ? it : null;
    LinkEvent.Source source = visit == null ? NO_SOURCE : visit.source();
    return new EventLine(
        VERSION,
        kind(event),
        event.at().toEpochMilli(),
        link.id().toString(),
        link.workspace().stored(),
        link.sealed() ? null : address.code().text(),
        link.sealed() ? null : address.domain(),
        link.sealed() ? seal.close(address.key()) : null,
        Objects.toString(link.campaignId(), null),
        link.url(),
        link.expiresAt() == null ? null : link.expiresAt().toEpochMilli(),
        visit == null ? null : visit.serial().writer(),
        visit == null ? null : visit.serial().number(),
        visit == null ? null : visit.rule(),
        source.referrer(),
        source.agent(),
        source.country(),
        source.visitor(),
        flag(source.scanned()),
        flag(visit != null && visit.last()),
        flag(source.continued()),
        flag(source.prefetch()),
        change == null ? null : change.revision(),
        flag(change != null && change.lifeChanged()),
        change == null || change.groups() == null ? null : seal.close(change.groups().toString()),
        event instanceof LinkEvent.WebhookTested test ? test.subscriptionId() : null);
  }

  private static String kind(LinkEvent event) {
    if (event instanceof LinkEvent.Changed change) {
      return Values.spelling(change.kind());
    }
    if (event instanceof LinkEvent.Visited || event instanceof LinkEvent.Created) {
      return event instanceof LinkEvent.Visited ? "visit" : "create";
    }
    return event instanceof LinkEvent.Unsettled ? "unsettled" : "webhook-test";
  }

  private static @Nullable Boolean flag(boolean value) {
    return value ? true : null;
  }

  /**
   * Empty for another program's line, and for a kind of event that a later release added. Text
   * before the object, such as an export's timestamp, is skipped.
   *
   * @param seal opens sealed addresses; without it they are unknown
   * @throws Refusal if the line is ours but broken
   */
  public static Optional<LinkEvent> read(String text, @Nullable Seal seal) {
    int start = text.indexOf("{\"" + MARK + "\"");
    return start < 0
        ? Optional.empty()
        : Optional.ofNullable(
            Json.read(text.substring(start).getBytes(UTF_8), EventLine.class).toEvent(seal));
  }

  private @Nullable LinkEvent toEvent(@Nullable Seal seal) {
    if (linklet != VERSION) {
      throw Refusal.invalid(MARK, "names a format that this release does not know");
    }
    return switch (required("event", event)) {
      case "create" -> new LinkEvent.Created(at(), subject(seal));
      case "visit" ->
          new LinkEvent.Visited(
              at(),
              subject(seal),
              new Serial(required("writer", writer), number("n", n)),
              new LinkEvent.Source(
                  name("referrer", referrer),
                  name("agent", agent),
                  name("country", country),
                  name("visitor", visitor),
                  isSet(scanned),
                  isSet(prefetch),
                  isSet(continued)),
              name("rule", rule),
              isSet(last));
      case "update", "delete", "erase" ->
          new LinkEvent.Changed(
              at(),
              subject(seal),
              Values.choice("event", required("event", event), LinkEvent.Changed.Kind.class),
              number("revision", revision),
              isSet(lifeChanged),
              open(groups, seal).map(Groups::parse).orElse(null));
      case "unsettled" -> new LinkEvent.Unsettled(at(), subject(seal));
      case "webhook-test" ->
          new LinkEvent.WebhookTested(at(), subject(seal), required("webhook", webhook));
      default -> null;
    };
  }

  private Instant at() {
    return Instant.ofEpochMilli(number("time", time));
  }

  private LinkEvent.Subject subject(@Nullable Seal seal) {
    return new LinkEvent.Subject(
        Values.id("id", required("id", id)),
        Workspace.ofStored(name("workspace", workspace)),
        sealed == null
            ? new LinkAddress(name("domain", domain), new Code(required("code", code)))
            : open(sealed, seal).map(LinkAddress::ofKey).orElse(null),
        sealed != null,
        url == null ? null : new Target(url).text(),
        expires == null ? null : Instant.ofEpochMilli(number("expires", expires)),
        Origin.campaignIdOf(member));
  }

  private static Optional<String> open(@Nullable String text, @Nullable Seal seal) {
    return text == null || seal == null ? Optional.empty() : seal.open(text);
  }

  private static boolean isSet(@Nullable Boolean flag) {
    return flag != null && flag;
  }

  /** No redirect writes an empty or huge name, and a huge one would not fit in a message. */
  private static @Nullable String name(String member, @Nullable String text) {
    if (text != null && (text.isEmpty() || text.length() > LinkEvent.Source.LONGEST_TEXT)) {
      throw Refusal.invalid(member, "is empty or too long");
    }
    return text;
  }

  private static long number(String member, @Nullable Long value) {
    long number = required(member, value);
    if (number < 0 || number > MAX_NUMBER) {
      throw Refusal.invalid(member, "is out of range");
    }
    return number;
  }

  private static <T> T required(String member, @Nullable T value) {
    if (value == null) {
      throw Refusal.missing(member);
    }
    return value;
  }
}
