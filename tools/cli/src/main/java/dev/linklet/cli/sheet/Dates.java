package dev.linklet.cli.sheet;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads times as exports and spreadsheets spell them.
 *
 * @param order the order of day and month that the user gave, which holds for every date
 * @param likelyOrder how to read 01/02/2030 otherwise; null to refuse such a date as ambiguous
 * @param zone that of a time which names none
 * @param asInRowKeys whether to read as the first release did, whose results are in idempotency
 *     keys
 */
public record Dates(
    @Nullable Order order, @Nullable Order likelyOrder, ZoneId zone, boolean asInRowKeys) {
  public enum Order {
    DMY,
    MDY
  }

  private static final String TIME =
      "(?:[T"
          + " ,]+(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
          + " ?(?<half>[AP]M)?)? ?(?<zone>Z|UTC|GMT|[+-]\\d\\d(?::?\\d\\d)?)?";
  private static final Pattern DATE =
      Pattern.compile(
          "(?<a>\\d{1,4}|[A-Z]{3,9})(?<gap>[-/. ]+)(?<b>\\d\\d?|[A-Z]{3,9})[-/., ]+(?<c>\\d{1,4})"
              + TIME);
  private static final Pattern DAY_AND_MONTH =
      Pattern.compile("(\\d\\d?)[-/](\\d\\d?)(?:/\\d\\d|-\\d{4})");

  public Dates(@Nullable Order order, ZoneId zone) {
    this(order, null, zone, false);
  }

  public Dates whereInDoubt(Order likely) {
    return new Dates(order, likely, zone, asInRowKeys);
  }

  public Dates forRowKeys() {
    return new Dates(order, likelyOrder, ZoneOffset.UTC, true);
  }

  /** What a date such as 14/03/2030 shows of how its file orders day and month. */
  public static Optional<Order> orderShownBy(String text) {
    Matcher parts = DAY_AND_MONTH.matcher(text);
    return parts.lookingAt()
        ? onlyOrder(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)))
        : Optional.empty();
  }

  /** A date with no time means the beginning of that day. */
  public Instant start(String field, String text) {
    return read(field, text, 0);
  }

  /** A date with no time means the end of that day. */
  public Instant end(String field, String text) {
    return read(field, text, asInRowKeys ? 0 : 1);
  }

  private Instant read(String field, String text, int daysAfterBareDate) {
    if (text.matches("\\d{10}|\\d{13}")) {
      return Instant.ofEpochMilli(Long.parseLong(text) * (text.length() == 10 ? 1000 : 1));
    }
    Matcher parts = DATE.matcher(text.toUpperCase(Locale.ROOT).replaceAll("\\h+", " "));
    try {
      if (parts.matches()) {
        LocalDate date = date(field, text, parts);
        ZoneId where = zoneOf(parts.group("zone"));
        return parts.group("hour") == null
            ? date.plusDays(daysAfterBareDate).atStartOfDay(where).toInstant()
            : date.atTime(time(parts)).atZone(where).toInstant();
      }
    } catch (DateTimeException | NumberFormatException e) {
      // Refused below, like any other spelling.
    }
    throw Refusal.invalid(
        field,
        "\""
            + Values.cut(text, 60)
            + "\" is no date that can be read; write it as 2030-01-31 or 2030-01-31 09:00");
  }

  private LocalDate date(String field, String text, Matcher parts) {
    String a = parts.group("a");
    String b = parts.group("b");
    String c = parts.group("c");
    if (a.matches("\\d{4}")) {
      return LocalDate.of(Integer.parseInt(a), month(b), Integer.parseInt(c));
    }
    // In 30-01-31 the year may as well come first.
    boolean shortYear =
        c.length() == 2
            && !asInRowKeys
            && (isName(a) || isName(b) || !parts.group("gap").contains("-"));
    if (c.length() != 4 && !shortYear) {
      throw Refusal.invalid(field, "\"" + text + "\" needs a four-digit year");
    }
    boolean dayFirst =
        isDayFirst(a, b, parts.group("gap"))
            .orElseThrow(
                () ->
                    Refusal.invalid(
                        field,
                        "\""
                            + text
                            + "\" could be day or month first; pass --date-order dmy or mdy"));
    return LocalDate.of(
        Integer.parseInt(c) + (shortYear ? 2000 : 0),
        month(dayFirst ? b : a),
        Integer.parseInt(dayFirst ? a : b));
  }

  private Optional<Boolean> isDayFirst(String a, String b, String gap) {
    if (isName(a) || isName(b)) {
      return Optional.of(isName(b));
    }
    if (order != null) {
      return Optional.of(order == Order.DMY);
    }
    int first = Integer.parseInt(a);
    int second = Integer.parseInt(b);
    // Dotted dates put the day first wherever they are used.
    if (gap.startsWith(".") || first == second) {
      return Optional.of(true);
    }
    return onlyOrder(first, second)
        .or(() -> Optional.ofNullable(likelyOrder))
        .map(Order.DMY::equals);
  }

  private static Optional<Order> onlyOrder(int first, int second) {
    if (first > 12) {
      return Optional.of(Order.DMY);
    }
    return second > 12 ? Optional.of(Order.MDY) : Optional.empty();
  }

  private static boolean isName(String part) {
    return Character.isLetter(part.charAt(0));
  }

  private static Month month(String part) {
    return isName(part)
        ? Stream.of(Month.values())
            .filter(month -> month.name().startsWith(part))
            .findFirst()
            .orElseThrow(() -> new DateTimeException(part))
        : Month.of(Integer.parseInt(part));
  }

  private static LocalTime time(Matcher parts) {
    Function<String, Integer> number =
        group -> Integer.valueOf(requireNonNullElse(parts.group(group), "0"));
    String half = parts.group("half");
    int hour =
        half == null
            ? number.apply("hour")
            : number.apply("hour") % 12 + (half.equals("PM") ? 12 : 0);
    int nanos =
        Integer.parseInt(
            (requireNonNullElse(parts.group("fraction"), "") + "000000000").substring(0, 9));
    return LocalTime.of(hour, number.apply("minute"), number.apply("second"), nanos);
  }

  private ZoneId zoneOf(@Nullable String written) {
    if (written == null) {
      return zone;
    }
    return isName(written) ? ZoneOffset.UTC : ZoneOffset.of(written);
  }
}
