package dev.linklet.cli.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the files that people bring, which must be UTF-8. */
public final class TextFile {
  /** How many lines from the top decide a file's layout. */
  public static final int SAMPLE_LINES = 200;

  /** Work on an open file. */
  interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  private TextFile() {}

  /** The lines that decide the layout. */
  public static List<String> sample(Path file) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new IOException(file + " is not a regular file");
    }
    var sample = new ArrayList<String>();
    read(file, reader -> reader.lines().limit(SAMPLE_LINES).forEach(sample::add));
    if (sample.stream().anyMatch(line -> line.contains("\0"))) {
      throw notUtf8(file);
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
    try (var reader =
        new BufferedReader(
            new InputStreamReader(
                BOMInputStream.builder().setInputStream(Files.newInputStream(file)).get(),
                UTF_8.newDecoder()))) {
      reading.from(reader);
    } catch (IOException | UncheckedIOException e) {
      if (e instanceof CharacterCodingException
          || e.getCause() instanceof CharacterCodingException) {
        throw notUtf8(file);
      }
      throw e;
    }
  }

  private static IOException notUtf8(Path file) {
    return new IOException(file + " is not UTF-8 text. In a spreadsheet, save it as CSV UTF-8");
  }
}
