package dev.linklet.contract.csv;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** CSV that is safe to open in a spreadsheet. */
public final class Csv {
  /**
   * A spreadsheet would run these as formulas. Apostrophes before them are matched so that {@link
   * #unguard} is exact.
   */
  private static final Pattern FORMULA = Pattern.compile("'*[=+\\-@\\t\\r]");

  /** A phone number or a signed number can call nothing, and an SMS gateway needs it as it is. */
  private static final Pattern NUMBER =
      Pattern.compile("\\+\\(?\\d[\\d ()./-]*|[+-](?:\\d*+[.,])?\\d++");

  private Csv() {}

  /** One row with its line ending. Null is an empty cell. */
  public static String row(@Nullable Object... cells) {
    return CSVFormat.DEFAULT.format(
            Arrays.stream(cells)
                .map(cell -> cell == null ? null : guard(cell.toString()))
                .toArray())
        + "\r\n";
  }

  /** One row with its line ending, whose cells are not guarded. */
  public static String verbatimRow(String separator, List<String> cells) {
    return CSVFormat.DEFAULT.builder().setDelimiter(separator).get().format(cells.toArray())
        + "\r\n";
  }

  /** The cell, with an apostrophe before it if a spreadsheet would run it. */
  public static String guard(String cell) {
    return FORMULA.matcher(cell).lookingAt() && !NUMBER.matcher(cell).matches() ? "'" + cell : cell;
  }

  /** The text that {@link #row} was given for a cell. */
  public static String unguard(String cell) {
    return cell.startsWith("'") && FORMULA.matcher(cell).lookingAt() ? cell.substring(1) : cell;
  }
}
