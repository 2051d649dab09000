package dev.linklet.redis;

import dev.linklet.fault.Refusal;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Destination;
import dev.linklet.link.Member;
import dev.linklet.target.Target;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A cache entry as Redis holds it: {@code REVISION FRESH_UNTIL KIND}, and for an open link {@code
 * ID STARTS_AT EXPIRES_AT CONFIRM FORWARD_QUERY TARGET MEMBER}. A target has no spaces.
 */
final class EntryText {
  /** Names the format, so that releases with different formats never read each other's entries. */
  static final String KEY_PREFIX = "linklet:v1:";

  private static final String ABSENT = "-";

  private EntryText() {}

  static String write(CacheEntry entry) {
    String head =
        String.join(
            " ", Long.toString(entry.revision()), time(entry.freshUntil()), entry.kind().name());
    Destination to = entry.destination();
    return to == null
        ? head
        : String.join(
            " ",
            head,
            to.linkId().toString(),
            time(to.startsAt()),
            time(to.expiresAt()),
            Boolean.toString(to.confirm()),
            Boolean.toString(to.forwardQuery()),
            to.target().text(),
            Objects.toString(to.member(), ABSENT));
  }

  /** Empty for text in any other format, which the store then overrules. */
  static Optional<CacheEntry> read(String text) {
    try {
      String[] parts = text.split(" ", -1);
      var kind = CacheEntry.Kind.valueOf(parts[2]);
      Destination destination =
          kind != CacheEntry.Kind.OPEN
              ? null
              : new Destination(
                  UUID.fromString(parts[3]),
                  new Target(parts[8]),
                  time(parts[4]),
                  time(parts[5]),
                  Boolean.parseBoolean(parts[6]),
                  Boolean.parseBoolean(parts[7]),
                  parts.length < 10 || parts[9].equals(ABSENT) ? null : Member.parse(parts[9]));
      return Optional.of(
          new CacheEntry(
              kind,
              Long.parseLong(parts[0]),
              Instant.ofEpochMilli(Long.parseLong(parts[1])),
              destination));
    } catch (IllegalArgumentException | IndexOutOfBoundsException | Refusal malformed) {
      return Optional.empty();
    }
  }

  private static String time(@Nullable Instant time) {
    return time == null ? ABSENT : Long.toString(time.toEpochMilli());
  }

  private static @Nullable Instant time(String text) {
    return text.equals(ABSENT) ? null : Instant.ofEpochMilli(Long.parseLong(text));
  }
}
