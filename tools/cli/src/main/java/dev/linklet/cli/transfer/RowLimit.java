package dev.linklet.cli.transfer;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Locale;

/** How long a row of a file may be, so that a file of any size is read in little memory. */
public final class RowLimit {
  /** A backup's line fits, even if each of its 32,000 characters of targets is written as two. */
  static final int CHARACTERS = 100_000;

  static final String STATED = String.format(Locale.ROOT, "%,d characters", CHARACTERS);

  private RowLimit() {}

  /** Reading fails as soon as a line passes the limit. The message calls the text {@code name}. */
  public static BufferedReader lines(Reader text, String name) {
    return new BufferedReader(new LimitedLines(text, name));
  }

  private static final class LimitedLines extends Reader {
    private final Reader text;
    private final String name;
    private long line = 1;
    private int length;
    private char previous;

    LimitedLines(Reader text, String name) {
      this.text = text;
      this.name = name;
    }

    @Override
    public int read(char[] buffer, int offset, int wanted) throws IOException {
      int count = text.read(buffer, offset, wanted);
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

    @Override
    public void close() throws IOException {
      text.close();
    }
  }
}
