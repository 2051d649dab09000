package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file that people bring, which must keep to the {@link RowLimit}.
 *
 * @param encoding how to read it, unless it starts with a byte-order mark
 */
public record TextFile(Path path, Charset encoding) {
  /** How many lines from the top decide a file's layout. */
  public static final int SAMPLE_LINES = 200;

  /** Long lines end the sample early, since each is then split under every separator. */
  private static final int SAMPLE_CHARACTERS = 3 * RowLimit.CHARACTERS;

  /** Work on an open file. */
  interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  /** The first characters, which can be had even if the first line is too long. */
  String start() throws IOException {
    var start = CharBuffer.allocate(1000);
    read(reader -> reader.read(start));
    return start.flip().toString();
  }

  /** The lines that decide the layout. */
  public List<String> sample() throws IOException {
    var sample = new ArrayList<String>();
    read(
        reader -> {
          int characters = 0;
          for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            sample.add(line);
            characters += line.length();
            if (sample.size() == SAMPLE_LINES || characters > SAMPLE_CHARACTERS) {
              break;
            }
          }
        });
    if (sample.stream().anyMatch(line -> line.contains("\0"))) {
      throw notIn(encoding);
    }
    return sample;
  }

  /** Calls {@code each} with every line that is not blank, stripped, and its number. */
  void eachLine(BiConsumer<Long, String> each) throws IOException {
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
  boolean isPlainUtf8() throws IOException {
    try (BOMInputStream in = withMark(Files.newInputStream(path))) {
      return !in.hasBOM() && encoding.equals(UTF_8);
    }
  }

  void read(Reading reading) throws IOException {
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
      reading.from(RowLimit.lines(new InputStreamReader(in, charset.newDecoder()), toString()));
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
    return path.toString();
  }

  private static BOMInputStream withMark(InputStream in) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(in)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
        .get();
  }

  private IOException notIn(Charset charset) {
    return new IOException(
        path
            + " is not "
            + charset
            + " text. Name its encoding, as in --encoding windows-1252, or save it as CSV UTF-8");
  }
}
