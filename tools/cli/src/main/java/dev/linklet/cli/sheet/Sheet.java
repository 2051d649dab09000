package dev.linklet.cli.sheet;

import java.io.IOException;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * A table with a header, as another service exports it or a spreadsheet saves it. It knows nothing
 * of what its columns mean.
 */
public record Sheet(InputFile file, String separator, int headerLine, List<String> header) {
  /** A single column takes the first of these, which no URL holds. */
  public static final List<String> SEPARATORS = List.of("\t", ",", ";", "|");

  /** As many as Excel has, which may save them all, empty. */
  private static final int MOST_COLUMNS = 16_384;

  /** A column's name in lower case and without punctuation, for comparing. */
  public static String plainName(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }

  public Shape shape() throws IOException {
    return file.shape(header, header.size() == 1 ? "," : separator);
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
    file.eachRow(
        this,
        row -> {
          if (!row.isBlank() && !row.cells().equals(header)) {
            each.accept(row);
          }
        });
  }
}
