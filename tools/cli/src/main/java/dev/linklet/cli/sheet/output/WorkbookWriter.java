package dev.linklet.cli.sheet.output;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.Shape;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/**
 * Streams a workbook of one sheet. It has no formulas, so text needs no guard. Times are in UTC.
 */
final class WorkbookWriter implements TableWriter {
  private static final int LONGEST_CELL = 32_767;
  private static final int ROWS_HELD = 1000;
  private static final int TIME_WIDTH = 20;

  /** A spreadsheet shows a longer one with an exponent, and drops leading zeros. */
  private static final Pattern NUMBER =
      Pattern.compile("(?=.{1,11}$)-?(0|[1-9]\\d*)(\\.\\d*[1-9])?");

  private static final Pattern DATE =
      Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)(?:[T ](\\d\\d:\\d\\d:\\d\\d)[.\\d]*Z?)?");

  /** Text that a reader would take for an escaped character. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private final Workbook workbook;
  private final Worksheet sheet;
  private final List<Shape.Column> columns;
  private int row;

  WorkbookWriter(OutputStream out, Shape shape) {
    this.workbook = new Workbook(out, "Linklet", null);
    this.sheet = workbook.newWorksheet("Sheet1");
    this.columns = shape.columns();
    IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).kind() == Shape.Kind.DATE)
        .forEach(i -> sheet.width(i, TIME_WIDTH));
    write(shape.header());
  }

  @Override
  public void write(List<String> cells) {
    try {
      if (row == Worksheet.MAX_ROWS
          || cells.size() > Worksheet.MAX_COLS
          || cells.stream().anyMatch(cell -> cell.length() > LONGEST_CELL)) {
        throw new IOException(
            "Row "
                + (row + 1)
                + " does not fit into a workbook, which holds 1,048,576 rows and 32,767 characters"
                + " in a cell. Write a .csv file instead");
      }
      IntStream.range(0, cells.size())
          .filter(i -> !cells.get(i).isEmpty())
          .forEach(i -> put(i, cells.get(i)));
      if (++row % ROWS_HELD == 0) {
        sheet.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void finish() throws IOException {
    workbook.finish();
  }

  private void put(int column, String text) {
    Shape.Kind kind = row == 0 ? Shape.Kind.TEXT : columns.get(column).kind();
    if (kind == Shape.Kind.NUMBER && NUMBER.matcher(text).matches()) {
      sheet.value(row, column, new BigDecimal(text));
    } else if (kind != Shape.Kind.DATE || !putDate(column, text)) {
      sheet.inlineString(row, column, ESCAPE.matcher(text).replaceAll("_x005F_"));
    }
  }

  private boolean putDate(int column, String text) {
    Matcher date = DATE.matcher(text);
    if (!date.matches() || text.compareTo("1900") < 0) {
      return false;
    }
    try {
      sheet.value(
          row,
          column,
          LocalDateTime.parse(date.group(1) + "T" + requireNonNullElse(date.group(2), "00:00")));
    } catch (DateTimeException noSuchDay) {
      return false;
    }
    sheet
        .style(row, column)
        .format(date.group(2) == null ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss")
        .set();
    return true;
  }
}
