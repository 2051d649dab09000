package dev.linklet.eventlog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.code.Code;
import dev.linklet.event.LinkEvent;
import dev.linklet.fault.Refusal;
import dev.linklet.json.Fields;
import dev.linklet.json.Json;
import dev.linklet.json.JsonObject;
import dev.linklet.target.Target;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A link event as one log line. Old logs stay readable, so members may be added but never changed.
 */
public final class EventLine {
  /** The member that marks our lines among others and gives their format version. */
  public static final String MARK = "linklet";

  public static final int VERSION = 1;

  private static final String START = "{\"" + MARK + "\"";
  private static final Pattern WRITER = Pattern.compile("[A-Za-z0-9]{1,16}");

  private EventLine() {}

  public static String write(LinkEvent event) {
    LinkEvent.Subject link = event.link();
    var line =
        new JsonObject()
            .with(MARK, VERSION)
            .with("event", event instanceof LinkEvent.Visited ? "visit" : "create")
            .with("time", event.at().toEpochMilli())
            .with("id", link.id())
            .with("code", link.code())
            .withPresent("url", link.url())
            .withPresent(
                "expires", link.expiresAt() == null ? null : link.expiresAt().toEpochMilli());
    if (event instanceof LinkEvent.Visited visit) {
      LinkEvent.Source source = visit.source();
      line.with("writer", visit.serial().writer())
          .with("n", visit.serial().number())
          .withPresent("referrer", source.referrer())
          .withPresent("agent", source.agent())
          .withPresent("country", source.country())
          .withPresent("prefetch", source.prefetch() ? true : null);
    }
    return line.toString();
  }

  /**
   * Empty for another program's line. Text before the object, such as an export's timestamp, is
   * skipped.
   *
   * @throws Refusal if the line is ours but broken
   */
  public static Optional<LinkEvent> read(String line) {
    int start = line.indexOf(START);
    if (start < 0) {
      return Optional.empty();
    }
    var fields = new Fields(Json.readObject(line.substring(start).getBytes(UTF_8)));
    if (fields.number(MARK).orElse(0L) != VERSION) {
      throw Refusal.invalid(MARK, "names a format that this release does not know");
    }
    Instant at =
        fields.number("time").map(Instant::ofEpochMilli).orElseThrow(() -> Fields.missing("time"));
    var link =
        new LinkEvent.Subject(
            id(fields.required("id")),
            new Code(fields.required("code")).text(),
            fields.text("url").map(url -> new Target(url).text()).orElse(null),
            fields.number("expires").map(Instant::ofEpochMilli).orElse(null));
    return Optional.of(
        switch (fields.required("event")) {
          case "create" -> new LinkEvent.Created(at, link);
          case "visit" -> new LinkEvent.Visited(at, link, serial(fields), source(fields));
          default -> throw Refusal.invalid("event", "must be create or visit");
        });
  }

  private static UUID id(String text) {
    try {
      return UUID.fromString(text);
    } catch (IllegalArgumentException e) {
      throw Refusal.invalid("id", "must be a UUID");
    }
  }

  private static LinkEvent.Serial serial(Fields fields) {
    String writer = fields.required("writer");
    if (!WRITER.matcher(writer).matches()) {
      throw Refusal.invalid("writer", "must be 1 to 16 letters or digits");
    }
    return new LinkEvent.Serial(writer, fields.number("n").orElseThrow(() -> Fields.missing("n")));
  }

  private static LinkEvent.Source source(Fields fields) {
    return new LinkEvent.Source(
        text(fields, "referrer"),
        text(fields, "agent"),
        text(fields, "country"),
        fields.bool("prefetch").orElse(false));
  }

  /**
   * The store would refuse an empty or huge name, and with it every other click of the same link.
   */
  private static @Nullable String text(Fields fields, String name) {
    String text = fields.text(name).orElse(null);
    if (text != null && (text.isEmpty() || text.length() > LinkEvent.Source.LONGEST_TEXT)) {
      throw Refusal.invalid(name, "is empty or too long");
    }
    return text;
  }
}
