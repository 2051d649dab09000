package dev.linklet.cli.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file that people bring, which must keep to the {@link RowLimit}.
 *
 * @param encoding how to read it, unless it starts with a byte-order mark
 * @param name what messages call it
 */
public record TextFile(Path path, Charset encoding, String name) {
  public TextFile(Path path, Charset encoding) {
    this(path, encoding, path.toString());
  }

  /** Work on an open file. */
  public interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  /** Calls {@code each} with every line that is not blank, stripped, and its number. */
  public void eachLine(BiConsumer<Long, String> each) throws IOException {
    read(
        lines -> {
          long number = 1;
          for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            if (!line.isBlank()) {
              each.accept(number, line.strip());
            }
          }
        });
  }

  /**
   * Whether it is UTF-8 with no mark. Programs that save anything else need a mark to read UTF-8.
   */
  public boolean isPlainUtf8() throws IOException {
    try (BOMInputStream in = withMark(Files.newInputStream(path))) {
      return !in.hasBOM() && encoding.equals(UTF_8);
    }
  }

  public void read(Reading reading) throws IOException {
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new IOException(path + " is not a regular file");
    }
    try (InputStream in = Files.newInputStream(path)) {
      read(in, reading);
    }
  }

  /** Reads these bytes as the file's. */
  void read(InputStream bytes, Reading reading) throws IOException {
    BOMInputStream in = withMark(bytes);
    Charset charset = Charsets.toCharset(in.getBOMCharsetName(), encoding);
    try {
      reading.from(RowLimit.lines(new InputStreamReader(in, charset.newDecoder()), name));
    } catch (IOException | UncheckedIOException e) {
      if (e instanceof CharacterCodingException
          || e.getCause() instanceof CharacterCodingException) {
        throw notIn(charset);
      }
      throw e;
    }
  }

  @Override
  public String toString() {
    return name;
  }

  private static BOMInputStream withMark(InputStream in) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(in)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get();
  }

  IOException notIn(Charset charset) {
    return new IOException(
        name
            + " is not "
            + charset
            + " text. Name its encoding, as in --encoding windows-1252, or save it as CSV UTF-8");
  }
}
