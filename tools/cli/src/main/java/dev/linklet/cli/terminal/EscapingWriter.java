package dev.linklet.cli.terminal;

import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;

/**
 * Spells out control characters, but for tabs and line ends, so that a terminal shows them and does
 * not obey them. The spelling is JSON's, so JSON keeps its meaning.
 */
public final class EscapingWriter extends Writer {

  private final Writer out;

  public EscapingWriter(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int offset, int length) throws IOException {
    var shown = new StringBuilder(length);
    for (int i = offset; i < offset + length; i++) {
      char next = text[i];
      if (Character.isISOControl(next) && "\t\r\n".indexOf(next) < 0) {
        shown.append("\\u").append(HexFormat.of().toHexDigits(next));
      } else {
        shown.append(next);
      }
    }
    out.append(shown);
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
