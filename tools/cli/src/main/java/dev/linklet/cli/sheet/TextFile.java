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
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A text file that people bring, which must keep to the {@link RowLimit}.
 *
 * @param encoding how to read it, unless it starts with a byte-order mark
 * @param name what messages call it
 */
public record TextFile(Path path, Charset encoding, String name) implements InputFile {
  /** Long lines end the sample early, since each is then split under every separator. */
  private static final int SAMPLE_CHARACTERS = 3 * RowLimit.CHARACTERS;

  public TextFile(Path path, Charset encoding) {
    this(path, encoding, path.toString());
  }

  /** Work on an open file. */
  public interface Reading {
    void from(BufferedReader reader) throws IOException;
  }

  @Override
  public List<String> sample() throws IOException {
    var sample = new ArrayList<String>();
    read(
        reader -> {
          int characters = 0;
          for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            // UTF-16 with no mark decodes as UTF-8 with no error, and would put NULs into targets.
            if (line.contains("\0")) {
              throw notIn(encoding);
            }
            sample.add(line);
            characters += line.length();
            if (sample.size() == SAMPLE_LINES || characters > SAMPLE_CHARACTERS) {
              break;
            }
          }
        });
    return sample;
  }

  @Override
  public List<Sheet> candidates() throws IOException {
    List<String> sample = sample();
    var candidates = new ArrayList<Sheet>();
    for (int i = 0; i < sample.size(); i++) {
      for (String separator : Sheet.SEPARATORS) {
        List<String> cells = CsvRows.cellsOf(sample.get(i), separator);
        if (!cells.stream().allMatch(String::isBlank)) {
          candidates.add(new Sheet(this, separator, i + 1, cells));
        }
      }
    }
    return candidates;
  }

  @Override
  public void eachRow(Sheet sheet, Consumer<SheetRow> each) throws IOException {
    read(
        reader -> {
          for (int skipped = 0; skipped < sheet.headerLine(); skipped++) {
            reader.readLine();
          }
          new CsvRows(reader, sheet.headerLine() + 1L).forEach(sheet.separator(), each);
        });
  }

  @Override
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

  /** Programs that save anything but plain UTF-8 need a mark to read UTF-8. */
  @Override
  public Shape shape(List<String> header, String separator) throws IOException {
    try (BOMInputStream in = withMark(Files.newInputStream(path))) {
      return new Shape(
          header.stream().map(column -> new Shape.Column(column, Shape.Kind.TEXT)).toList(),
          separator,
          in.hasBOM() || !encoding.equals(UTF_8),
          /* workbook= */ false);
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

  private IOException notIn(Charset charset) {
    return new IOException(
        name
            + " is not "
            + charset
            + " text. Name its encoding, as in --encoding windows-1252, or save it as CSV UTF-8");
  }
}
