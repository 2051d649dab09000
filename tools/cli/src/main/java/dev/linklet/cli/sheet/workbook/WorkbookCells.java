package dev.linklet.cli.sheet.workbook;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.Shape;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.Row;
import org.jspecify.annotations.Nullable;

/** A workbook's cells as text. A formula gives the result that was saved with it. */
final class WorkbookCells {
  /** As many as a spreadsheet keeps of a number. */
  private static final int KEPT_DIGITS = 15;

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** Quoted text, colours and locales, whose letters stand for no part of a date. */
  private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");

  /** A format that shows a number with leading zeros or a plus, as for postcodes and phones. */
  private static final Pattern DIGITS = Pattern.compile("(\\+?)(0*)#*");

  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss");

  private WorkbookCells() {}

  /** Without the empty cells at the row's end. */
  static List<String> texts(Row row) {
    List<String> texts = row.stream().map(cell -> cell == null ? "" : text(cell).strip()).toList();
    int end = texts.size();
    while (end > 0 && texts.get(end - 1).isEmpty()) {
      end--;
    }
    return texts.subList(0, end);
  }

  static Shape.Kind kind(Cell cell) {
    if (!(cell.getValue() instanceof BigDecimal)) {
      return Shape.Kind.TEXT;
    }
    return formatHas(cell, "[ymdhs]") || isLocalDateFormat(cell.getDataFormatId())
        ? Shape.Kind.DATE
        : Shape.Kind.NUMBER;
  }

  private static String text(Cell cell) {
    if (cell.getValue() instanceof BigDecimal number) {
      return kind(cell) == Shape.Kind.DATE
          ? date(cell, number)
          : formatted(number(number), format(cell));
    }
    return cell.getValue() instanceof Boolean flag
        ? flag.toString().toUpperCase(Locale.ROOT)
        : ESCAPE
            .matcher(cell.getText())
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  /**
   * A date has a time only if it shows one or has one, since a date alone stands for its whole day.
   */
  private static String date(Cell cell, BigDecimal days) {
    LocalDateTime time = cell.asDate().plusNanos(500_000_000).truncatedTo(ChronoUnit.SECONDS);
    if (days.compareTo(BigDecimal.ONE) < 0) {
      return TIME.format(time);
    }
    boolean hasTime = formatHas(cell, "h") || !time.toLocalTime().equals(LocalTime.MIDNIGHT);
    return time.toLocalDate() + (hasTime ? " " + TIME.format(time) : "");
  }

  /** One whose last digits a spreadsheet has cut keeps its exponent, by which that is known. */
  private static String number(BigDecimal stored) {
    BigDecimal number = stored.stripTrailingZeros();
    if (number.scale() > 0) {
      // What a fraction has beyond these comes from its binary form.
      number = number.round(new MathContext(KEPT_DIGITS)).stripTrailingZeros();
    }
    boolean cut =
        number.scale() < 0
            && number.precision() <= KEPT_DIGITS
            && number.precision() - number.scale() > KEPT_DIGITS;
    return cut || Math.abs(number.scale()) > 2 * KEPT_DIGITS
        ? number.toString()
        : number.toPlainString();
  }

  private static String formatted(String number, String format) {
    Matcher digits = DIGITS.matcher(format.replaceAll("[\"\\\\]", ""));
    return digits.matches() && number.matches("\\d+")
        ? digits.group(1)
            + "0".repeat(Math.max(0, digits.group(2).length() - number.length()))
            + number
        : number;
  }

  private static String format(Cell cell) {
    return requireNonNullElse(cell.getDataFormatString(), "");
  }

  private static boolean formatHas(Cell cell, String letters) {
    return LITERALS.matcher(format(cell)).replaceAll("").matches("(?is).*" + letters + ".*");
  }

  /** East Asian spreadsheets name their date formats by number alone. */
  private static boolean isLocalDateFormat(@Nullable Integer id) {
    return id != null && ((id >= 27 && id <= 36) || (id >= 50 && id <= 58));
  }
}
