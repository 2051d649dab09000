package dev.linklet.cli.sheet;

import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A file of rows that people bring: text, or one sheet of a workbook. Messages use its {@code
 * toString}.
 */
public interface InputFile {
  /** How many lines from the top decide a file's layout. */
  int SAMPLE_LINES = 200;

  /** The lines that decide the layout. A workbook's have tabs between their cells. */
  List<String> sample() throws IOException;

  /** Every way to read the file: each line of the sample as the header, under each separator. */
  List<Sheet> candidates() throws IOException;

  /** Calls {@code each} with every line that is not blank, stripped, and its number. */
  void eachLine(BiConsumer<Long, String> each) throws IOException;

  /** Streams all rows below the header of one of its sheets. */
  void eachRow(Sheet sheet, Consumer<SheetRow> each) throws IOException;

  /** How to save a table with this header so that the program which saved this file can open it. */
  Shape shape(List<String> header, String separator) throws IOException;
}
