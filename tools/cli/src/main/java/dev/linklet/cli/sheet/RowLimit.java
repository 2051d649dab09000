package dev.linklet.cli.sheet;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;
import org.apache.commons.io.input.ProxyReader;

/** How long a row of a file may be, so that a file of any size is read in little memory. */
public final class RowLimit extends ProxyReader {
  /** A backup's line fits, even if each of its 32,000 characters of targets is written as two. */
  static final int CHARACTERS = 100_000;

  static final String STATED = String.format(Locale.ROOT, "%,d characters", CHARACTERS);

  private final String name;
  private long line = 1;
  private int length;
  private char previous;

  private RowLimit(Reader text, String name) {
    super(text);
    this.name = name;
  }

  /** Reading fails as soon as a line passes the limit. The message calls the text {@code name}. */
  public static BufferedReader lines(Reader text, String name) {
    return new BufferedReader(new RowLimit(text, name));
  }

  /** For a row that was not read as text. */
  public static SheetRow checked(SheetRow row) throws IOException {
    if (isPassedBy(row)) {
      throw new IOException("Line " + row.line() + " is longer than the limit of " + STATED);
    }
    return row;
  }

  static boolean isPassedBy(SheetRow row) {
    return row.cells().stream().mapToInt(String::length).sum() > CHARACTERS;
  }

  /** A {@link BufferedReader} reads through this method alone. */
  @Override
  public int read(char[] buffer, int offset, int wanted) throws IOException {
    int count = in.read(buffer, offset, wanted);
    for (int i = 0; i < count; i++) {
      count(buffer[offset + i]);
    }
    return count;
  }

  private void count(char next) throws IOException {
    if (next == '\r' || (next == '\n' && previous != '\r')) {
      line++;
      length = 0;
    } else if (next != '\n' && ++length > CHARACTERS) {
      throw new IOException(
          "Line " + line + " of " + name + " is longer than the limit of " + STATED);
    }
    previous = next;
  }
}
