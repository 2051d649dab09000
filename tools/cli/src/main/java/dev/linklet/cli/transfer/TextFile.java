package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the files that people bring, which must be UTF-8 and keep to the {@link RowLimit}. */
public final class TextFile {
  /** How many lines from the top decide a file's layout. */
  public static final int SAMPLE_LINES = 200;

  /** Long lines end the sample early, since each is then split under every separator. */
  private static final int SAMPLE_CHARACTERS = 3 * RowLimit.CHARACTERS;

  /** Work on an open file. */
  interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  private TextFile() {}

  /** The first characters, which can be had even if the first line is too long. */
  static String start(Path file) throws IOException {
    var start = CharBuffer.allocate(1000);
    read(file, reader -> reader.read(start));
    return start.flip().toString();
  }

  /** The lines that decide the layout. */
  public static List<String> sample(Path file) throws IOException {
    var sample = new ArrayList<String>();
    read(
        file,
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
      throw notUtf8(file.toString());
    }
    return sample;
  }

  /** Calls {@code each} with every line that is not blank, stripped, and its number. */
  static void eachLine(Path file, BiConsumer<Long, String> each) throws IOException {
    read(
        file,
        lines -> {
          long number = 1;
          for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
            if (!line.isBlank()) {
              each.accept(number, line.strip());
            }
          }
        });
  }

  static void read(Path file, Reading reading) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(file + " is not a regular file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      read(in, file.toString(), reading);
    }
  }

  static void read(InputStream in, String name, Reading reading) throws IOException {
    var text =
        new InputStreamReader(
            BOMInputStream.builder().setInputStream(in).get(), UTF_8.newDecoder());
    try {
      reading.from(RowLimit.lines(text, name));
    } catch (IOException | UncheckedIOException e) {
      if (e instanceof CharacterCodingException
          || e.getCause() instanceof CharacterCodingException) {
        throw notUtf8(name);
      }
      throw e;
    }
  }

  private static IOException notUtf8(String name) {
    return new IOException(name + " is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8");
  }
}
