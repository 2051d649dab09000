package dev.linklet.cli.sheet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table with a header, as another service exports it or a spreadsheet saves it. It knows nothing
 * of what its columns mean.
 */
public record Sheet(TextFile file, String separator, int headerLine, List<String> header) {
  /** A single column takes the first of these, which no URL holds. */
  public static final List<String> SEPARATORS = List.of("\t", ",", ";", "|");

  /** As many as Excel has, which may save them all, empty. */
  private static final int MOST_COLUMNS = 16_384;

  /** How many lines from the top decide a file's layout. */
  public static final int SAMPLE_LINES = 200;

  /** Long lines end the sample early, since each is then split under every separator. */
  private static final int SAMPLE_CHARACTERS = 3 * RowLimit.CHARACTERS;

  /** The lines that decide the layout. */
  public static List<String> sample(TextFile file) throws IOException {
    var sample = new ArrayList<String>();
    file.read(
        reader -> {
          int characters = 0;
          for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            // UTF-16 with no mark decodes as UTF-8 with no error, and would put NULs into targets.
            if (line.contains("\0")) {
              throw file.notIn(file.encoding());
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

  /** Every way to read the file: each line of the sample as the header, under each separator. */
  public static List<Sheet> candidates(TextFile file, List<String> sample) {
    var candidates = new ArrayList<Sheet>();
    for (int i = 0; i < sample.size(); i++) {
      for (String separator : SEPARATORS) {
        List<String> cells = cells(sample.get(i), separator);
        if (!cells.stream().allMatch(String::isBlank)) {
          candidates.add(new Sheet(file, separator, i + 1, cells));
        }
      }
    }
    return candidates;
  }

  /** A column's name in lower case and without punctuation, for comparing. */
  public static String plainName(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }

  public MergeFile.Shape shape() throws IOException {
    return new MergeFile.Shape(header, header.size() == 1 ? "," : separator, !file.isPlainUtf8());
  }

  /** Streams the rows, except blank ones and repeats of the header. */
  public void forEach(Consumer<SheetRow> each) throws IOException {
    if (header.size() > MOST_COLUMNS) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "Line %d of %s is over the limit of %,d columns",
              headerLine,
              file,
              MOST_COLUMNS));
    }
    file.read(
        reader -> {
          for (int skipped = 0; skipped < headerLine; skipped++) {
            reader.readLine();
          }
          new CsvRows(reader, headerLine + 1L)
              .forEach(
                  format(separator),
                  row -> {
                    if (!row.cells().stream().allMatch(String::isBlank)
                        && !row.cells().equals(header)) {
                      each.accept(row);
                    }
                  });
        });
  }

  private static List<String> cells(String line, String separator) {
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException | UncheckedIOException notUnderThisSeparator) {
      return List.of();
    }
  }

  private static CSVFormat format(String separator) {
    return CSVFormat.DEFAULT
        .builder()
        .setDelimiter(separator)
        .setIgnoreEmptyLines(false)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }
}
