package dev.linklet.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.linklet.fault.Refusal;
import dev.linklet.link.CacheEntry;
import dev.linklet.link.Conditions;
import dev.linklet.link.Destination;
import dev.linklet.link.Member;
import dev.linklet.link.Rule;
import dev.linklet.link.Rules;
import dev.linklet.target.Target;
import dev.linklet.visitor.Device;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cache entry as Redis holds it: {@code REVISION FRESH_UNTIL KIND}, and for an open link {@code
 * ID STARTS_AT EXPIRES_AT CONFIRM FORWARD_QUERY TARGET MEMBER EXPIRED_URL}, then {@code NAME
 * DEVICES COUNTRIES LANGUAGES PERCENT TARGET} for each rule. A target has no spaces.
 *
 * <p>Releases share entries during a deploy. Each ignores further parts, and takes a kind that it
 * does not know for a miss.
 */
final class EntryText {
  static final String KEY_PREFIX = "linklet:v1:";

  /** The kind of an open link whose further parts must not be ignored. */
  private static final String ROUTED = "ROUTED";

  /** The kind of an open link that is personal. */
  private static final String PERSONAL = "PERSONAL";

  private static final String ABSENT = "-";
  private static final int MEMBER = 9;
  private static final int EXPIRED_URL = 10;
  private static final int FIRST_RULE = 11;
  private static final int RULE_PARTS = 6;

  private EntryText() {}

  static String write(CacheEntry entry) {
    Destination to = entry.destination();
    var text =
        new StringJoiner(" ")
            .add(Long.toString(entry.revision()))
            .add(time(entry.freshUntil()))
            .add(kind(entry));
    if (to != null) {
      Stream.of(
              to.linkId(),
              time(to.startsAt()),
              time(to.expiresAt()),
              to.confirm(),
              to.forwardQuery(),
              to.target(),
              to.member(),
              to.expiredUrl())
          .forEachOrdered(part -> text.add(Objects.toString(part, ABSENT)));
      to.rules().list().forEach(rule -> text.add(write(rule)));
    }
    return text.toString();
  }

  private static String kind(CacheEntry entry) {
    Destination to = entry.destination();
    if (to != null && to.personal()) {
      return PERSONAL;
    }
    return to != null && to.hasOtherTargets() ? ROUTED : entry.kind().name();
  }

  private static String write(Rule rule) {
    Conditions when = rule.conditions();
    return String.join(
        " ",
        URLEncoder.encode(requireNonNullElse(rule.name(), ""), UTF_8),
        when.devices().stream().map(Device::name).collect(joining(",")),
        String.join(",", when.countries()),
        String.join(",", when.languages()),
        Objects.toString(when.percent(), ""),
        rule.target().text());
  }

  /** Empty for text in any other format, which the store then overrules. */
  static Optional<CacheEntry> read(String text) {
    try {
      String[] parts = text.split(" ", -1);
      CacheEntry.Kind kind =
          parts[2].equals(ROUTED) || parts[2].equals(PERSONAL)
              ? CacheEntry.Kind.OPEN
              : CacheEntry.Kind.valueOf(parts[2]);
      return Optional.of(
          new CacheEntry(
              kind,
              Long.parseLong(parts[0]),
              Instant.ofEpochMilli(Long.parseLong(parts[1])),
              kind == CacheEntry.Kind.OPEN ? destination(parts) : null));
    } catch (IllegalArgumentException | IndexOutOfBoundsException | Refusal malformed) {
      return Optional.empty();
    }
  }

  private static Destination destination(String[] parts) {
    var rules = new ArrayList<Rule>();
    for (int at = FIRST_RULE; at < parts.length; at += RULE_PARTS) {
      rules.add(rule(parts, at));
    }
    return new Destination(
        UUID.fromString(parts[3]),
        new Target(parts[8]),
        time(parts[4]),
        time(parts[5]),
        Boolean.parseBoolean(parts[6]),
        Boolean.parseBoolean(parts[7]),
        has(parts, MEMBER) ? Member.parse(parts[MEMBER]) : null,
        new Rules(rules),
        has(parts, EXPIRED_URL) ? new Target(parts[EXPIRED_URL]) : null,
        parts[2].equals(PERSONAL));
  }

  private static Rule rule(String[] parts, int at) {
    var devices = new ArrayList<Device>();
    list(parts[at + 1]).forEach(name -> devices.add(Device.valueOf(name)));
    var when =
        new Conditions(
            devices,
            list(parts[at + 2]),
            list(parts[at + 3]),
            parts[at + 4].isEmpty() ? null : Integer.valueOf(parts[at + 4]));
    return new Rule(
        parts[at].isEmpty() ? null : URLDecoder.decode(parts[at], UTF_8),
        when,
        new Target(parts[at + 5]));
  }

  private static List<String> list(String part) {
    return part.isEmpty() ? List.of() : List.of(part.split(","));
  }

  private static boolean has(String[] parts, int index) {
    return index < parts.length && !parts[index].equals(ABSENT);
  }

  private static String time(@Nullable Instant time) {
    return time == null ? ABSENT : Long.toString(time.toEpochMilli());
  }

  private static @Nullable Instant time(String text) {
    return text.equals(ABSENT) ? null : Instant.ofEpochMilli(Long.parseLong(text));
  }
}
