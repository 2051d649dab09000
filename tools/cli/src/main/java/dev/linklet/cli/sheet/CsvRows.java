package dev.linklet.cli.sheet;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.input.ProxyReader;

/** Reads CSV rows. Quotes let one span many lines, so each is held to the {@link RowLimit} here. */
final class CsvRows extends ProxyReader {
  /** The parser reads ahead, so this only bounds memory; a whole row is measured exactly. */
  private static final int MOST_READ_FOR_A_ROW = 2 * RowLimit.CHARACTERS;

  private final long firstLine;
  private long line;
  private int readForThisRow;

  /** The text begins at {@code firstLine} of its file. */
  CsvRows(Reader text, long firstLine) {
    super(text);
    this.firstLine = firstLine;
    this.line = firstLine;
  }

  /** Empty if the line cannot be split by this separator. */
  static List<String> cellsOf(String line, String separator) {
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException | UncheckedIOException notUnderThisSeparator) {
      return List.of();
    }
  }

  private static CSVFormat format(String separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  void forEach(String separator, Consumer<SheetRow> each) throws IOException {
    CSVParser parser = format(separator).parse(this);
    try {
      for (CSVRecord record : parser) {
        var row = new SheetRow(line, record.toList());
        if (RowLimit.isPassedBy(row)) {
          throw tooLong();
        }
        each.accept(row);
        line = firstLine + parser.getCurrentLineNumber();
        readForThisRow = 0;
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw new IOException(
            "Line "
                + line
                + " has a quote that is never closed, or text after a closing quote. Double each"
                + " quote inside a quoted cell",
            e);
      }
      throw e;
    }
  }

  @Override
  protected void afterRead(int count) throws IOException {
    readForThisRow += count;
    if (readForThisRow > MOST_READ_FOR_A_ROW) {
      throw tooLong();
    }
  }

  private IOException tooLong() {
    return new IOException(
        "Line "
            + line
            + " starts a row that is longer than the limit of "
            + RowLimit.STATED
            + ". Look there for a quote that is never closed");
  }
}
