package dev.linklet.cli.sheet.output;

import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.contract.csv.Csv;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;

/** Writes CSV that is safe to open in a spreadsheet, unless it is {@code verbatim}. */
final class CsvWriter implements TableWriter {
  private static final Pattern PHONE = Pattern.compile("\\+\\(?\\d[\\d ()./-]*");

  private final Writer out;
  private final String separator;
  private final boolean verbatim;
  private long guardedCells;

  CsvWriter(Writer out, Shape shape, boolean verbatim) throws IOException {
    this.out = out;
    this.separator = shape.separator();
    this.verbatim = verbatim;
    if (shape.byteOrderMark()) {
      out.write(ByteOrderMark.UTF_BOM);
    }
    write(shape.header());
  }

  @Override
  public void write(List<String> cells) {
    try {
      out.write(
          Csv.verbatimRow(
              separator, verbatim ? cells : cells.stream().map(this::guarded).toList()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public long guardedCells() {
    return guardedCells;
  }

  private String guarded(String cell) {
    // An invisible mark would make a pasted phone number look like a formula.
    String visible = cell.contains("+") ? SheetRow.visible(cell) : cell;
    String text = PHONE.matcher(visible).matches() ? visible : cell;
    String written = Csv.guard(text);
    if (!written.equals(text)) {
      guardedCells++;
    }
    return written;
  }
}
