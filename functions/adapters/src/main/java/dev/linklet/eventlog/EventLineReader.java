package dev.linklet.eventlog;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.linklet.code.Code;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.fault.Refusal;
import dev.linklet.link.Groups;
import dev.linklet.link.Member;
import dev.linklet.link.Serial;
import dev.linklet.target.Target;
import dev.linklet.text.Seal;
import dev.linklet.text.Values;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads what {@link EventLine} writes. Whoever uses this brings Jackson's data binding. */
public final class EventLineReader {
  private static final String START = "{\"" + EventLine.MARK + "\"";

  /** Epoch milliseconds up to the year 9999 fit. */
  private static final long MAX_NUMBER = 253_402_300_799_999L;

  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  private record Line(
      int linklet,
      @Nullable String event,
      @Nullable Long time,
      @Nullable UUID id,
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
      boolean prefetch,
      boolean continued,
      @Nullable Long revision,
      boolean lifeChanged,
      @Nullable String groups,
      boolean last,
      @Nullable String webhook) {}

  private EventLineReader() {}

  /**
   * Empty for another program's line, and for a kind of event that a later release added. Text
   * before the object, such as an export's timestamp, is skipped.
   *
   * @param seal opens sealed addresses; without it they are unknown
   * @throws Refusal if the line is ours but broken
   */
  public static Optional<LinkEvent> read(String text, @Nullable Seal seal) {
    int start = text.indexOf(START);
    if (start < 0) {
      return Optional.empty();
    }
    Line line = parse(text.substring(start));
    if (line.linklet() != EventLine.VERSION) {
      throw Refusal.invalid(EventLine.MARK, "names a format that this release does not know");
    }
    return switch (required("event", line.event())) {
      case "create" ->
          Optional.of(new LinkEvent.Created(time("time", line.time()), subject(line, seal)));
      case "visit" ->
          Optional.of(
              new LinkEvent.Visited(
                  time("time", line.time()),
                  subject(line, seal),
                  serial(line),
                  source(line),
                  name("rule", line.rule()),
                  line.last()));
      case "update", "delete", "erase" -> Optional.of(change(line, seal));
      case "unsettled" ->
          Optional.of(new LinkEvent.Unsettled(time("time", line.time()), subject(line, seal)));
      case "webhook-test" ->
          Optional.of(
              new LinkEvent.WebhookTested(
                  time("time", line.time()),
                  subject(line, seal),
                  required("webhook", line.webhook())));
      default -> Optional.empty();
    };
  }

  private static Line parse(String json) {
    try {
      return JSON.readValue(json, Line.class);
    } catch (JsonProcessingException e) {
      throw Refusal.of(
          Refusal.Reason.INVALID_INPUT,
          "The JSON cannot be read: " + Values.cut(e.getOriginalMessage(), 200));
    }
  }

  private static LinkEvent.Subject subject(Line line, @Nullable Seal seal) {
    return new LinkEvent.Subject(
        required("id", line.id()),
        address(line, seal),
        line.sealed() != null,
        line.url() == null ? null : new Target(line.url()).text(),
        line.expires() == null ? null : time("expires", line.expires()),
        line.member() == null ? null : Member.parse(line.member()));
  }

  private static @Nullable LinkAddress address(Line line, @Nullable Seal seal) {
    if (line.sealed() == null) {
      return new LinkAddress(
          name("domain", line.domain()), new Code(required("code", line.code())));
    }
    return seal == null ? null : seal.open(line.sealed()).map(LinkAddress::ofKey).orElse(null);
  }

  private static LinkEvent.Changed change(Line line, @Nullable Seal seal) {
    return new LinkEvent.Changed(
        time("time", line.time()),
        subject(line, seal),
        Values.choice("event", required("event", line.event()), LinkEvent.Changed.Kind.class),
        number("revision", line.revision()),
        line.lifeChanged(),
        seal == null || line.groups() == null
            ? null
            : seal.open(line.groups()).map(Groups::parse).orElse(null));
  }

  private static Serial serial(Line line) {
    return new Serial(required("writer", line.writer()), number("n", line.n()));
  }

  private static LinkEvent.Source source(Line line) {
    return new LinkEvent.Source(
        name("referrer", line.referrer()),
        name("agent", line.agent()),
        name("country", line.country()),
        line.prefetch(),
        line.continued());
  }

  /**
   * The store would refuse an empty or huge name, and with it every other click of the same link.
   */
  private static @Nullable String name(String member, @Nullable String text) {
    if (text != null && (text.isEmpty() || text.length() > LinkEvent.Source.LONGEST_TEXT)) {
      throw Refusal.invalid(member, "is empty or too long");
    }
    return text;
  }

  private static Instant time(String member, @Nullable Long millis) {
    return Instant.ofEpochMilli(number(member, millis));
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
