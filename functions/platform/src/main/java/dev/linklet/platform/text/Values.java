package dev.linklet.platform.text;

import static java.util.stream.Collectors.joining;

import dev.linklet.platform.fault.Refusal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads values as settings and API fields spell them. A refusal names the setting or field. */
public final class Values {
  private static final Duration LONGEST = Duration.ofDays(36_500);

  private static final Pattern ID =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  private static final Pattern DURATION = Pattern.compile("(\\d{1,12})([smhd]?)");

  /** Lenient about the offset only, which may be {@code +02:00}, {@code +0200} or {@code +02}. */
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .parseCaseInsensitive()
          .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
          .parseLenient()
          .appendOffset("+HH", "Z")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private static final Instant YEAR_9999 = Instant.parse("9999-01-01T00:00:00Z");

  private Values() {}

  public static Duration duration(String name, String text) {
    Matcher parts = DURATION.matcher(text);
    if (!parts.matches()) {
      throw Refusal.invalid(
          name, "must be whole seconds, or a length such as 90s, 15m, 12h or 30d");
    }
    long amount = Long.parseLong(parts.group(1));
    Duration duration =
        switch (parts.group(2)) {
          case "m" -> Duration.ofMinutes(amount);
          case "h" -> Duration.ofHours(amount);
          case "d" -> Duration.ofDays(amount);
          default -> Duration.ofSeconds(amount);
        };
    if (duration.compareTo(LONGEST) > 0) {
      throw Refusal.invalid(name, "must be at most " + LONGEST.toDays() + "d");
    }
    return duration;
  }

  public static Duration positiveDuration(String name, String text) {
    Duration duration = duration(name, text);
    if (duration.isZero()) {
      throw Refusal.invalid(name, "must be at least 1 second");
    }
    return duration;
  }

  /** To the millisecond, which is what the store keeps. */
  public static Instant time(String name, String text) {
    Instant time;
    try {
      time =
          OffsetDateTime.parse(text.replace(' ', 'T'), TIME)
              .toInstant()
              .truncatedTo(ChronoUnit.MILLIS);
    } catch (DateTimeException e) {
      throw Refusal.invalid(
          name, "must be an ISO 8601 time with an offset, such as 2030-01-31T09:00:00Z");
    }
    if (time.isBefore(Instant.EPOCH) || time.isAfter(YEAR_9999)) {
      throw Refusal.invalid(name, "must lie between the years 1970 and 9999");
    }
    return time;
  }

  public static LocalDate date(String name, String text) {
    try {
      if (text.matches("(19[7-9]|[2-9]\\d\\d)\\d-.*")) {
        return LocalDate.parse(text);
      }
    } catch (DateTimeException e) {
      // Refused below, like any other spelling.
    }
    throw Refusal.invalid(name, "must be a date from 1970 on, such as 2030-01-31");
  }

  /**
   * Only named zones: their days all begin on a quarter of an hour, by which clicks are added up.
   */
  public static ZoneId zone(String name, String text) {
    return ZoneId.getAvailableZoneIds().stream()
        .filter(text::equalsIgnoreCase)
        .findAny()
        .map(ZoneId::of)
        .orElseThrow(
            () -> Refusal.invalid(name, "must be an IANA time zone, such as Europe/Berlin or UTC"));
  }

  public static int integer(String name, String text, int min, int max) {
    if (!text.matches("\\d{1,10}") || Long.parseLong(text) < min || Long.parseLong(text) > max) {
      throw Refusal.invalid(name, "must be a whole number from " + min + " to " + max);
    }
    return Integer.parseInt(text);
  }

  /**
   * Whether it has 1 to {@code longest} characters, each an ASCII letter, a digit or one of {@code
   * signs}.
   */
  public static boolean isAscii(String text, int longest, String signs) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!(c < 0x80 && Character.isLetterOrDigit(c)) && signs.indexOf(c) < 0) {
        return false;
      }
    }
    return !text.isEmpty() && text.length() <= longest;
  }

  public static boolean isId(String text) {
    return ID.matcher(text).matches();
  }

  public static UUID id(String name, String text) {
    if (!isId(text)) {
      throw Refusal.invalid(name, "must be a UUID, such as 75a369c3-5f62-472b-9c1e-7acf02c44b7f");
    }
    return UUID.fromString(text);
  }

  public static boolean bool(String name, String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw Refusal.invalid(name, "must be true or false");
    };
  }

  public static <E extends Enum<E>> E choice(String name, String text, Class<E> choices) {
    List<E> all = List.of(choices.getEnumConstants());
    return all.stream()
        .filter(choice -> spelling(choice).equalsIgnoreCase(text))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.invalid(
                    name,
                    "must be one of " + all.stream().map(Values::spelling).collect(joining(", "))));
  }

  /**
   * How a constant is written in JSON, settings and stored items: {@code CODE_TAKEN} is {@code
   * code-taken}.
   */
  public static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Refuses other names, so that a misspelt one is never ignored. */
  public static void requireKnown(Iterable<String> names, List<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        throw unknown(name, known);
      }
    }
  }

  public static Refusal unknown(String name, List<String> known) {
    return Refusal.invalid(
        cut(name, 64),
        "is not a field here; "
            + (known.isEmpty() ? "there are none" : "the fields are " + String.join(", ", known)));
  }

  public static void requireAtMost(String name, int entries, int most) {
    if (entries > most) {
      throw Refusal.invalid(name, "has more than " + most + " entries");
    }
  }

  /** The non-blank parts between commas. */
  public static List<String> list(String text) {
    return Stream.of(text.split(",")).map(String::strip).filter(part -> !part.isEmpty()).toList();
  }

  /** At most {@code length} characters, never ending in half of one. */
  public static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(
        0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length);
  }
}
