package dev.linklet.cli.sheet.output;

import java.io.IOException;
import java.util.List;

/** Takes a table's rows below its header. A failure is an {@link java.io.UncheckedIOException}. */
public interface TableWriter {
  void write(List<String> cells);

  /** How many cells have got an apostrophe, so that a spreadsheet does not run them. */
  default long guardedCells() {
    return 0;
  }

  /** Writes the rows, and gives a summary of them. */
  interface Content<T> {
    T writeTo(TableWriter table) throws IOException;
  }
}
