package dev.linklet.cli.sheet.output;

import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.sheet.Shape;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a table is saved: as a workbook if the name ends in .xlsx, and as text if it ends as a text
 * file's does.
 *
 * @param verbatim whether text is left without the apostrophes that guard formulas
 */
public record TableFile(Path path, boolean verbatim) {
  /** To a file, or with null to standard output. */
  public static <T> T write(
      @Nullable Path file, Writer standardOutput, Shape shape, TableWriter.Content<T> content)
      throws IOException {
    return file == null
        ? content.writeTo(new CsvWriter(standardOutput, shape, /* verbatim= */ false))
        : new TableFile(file, /* verbatim= */ false).write(shape, content);
  }

  public <T> T write(Shape shape, TableWriter.Content<T> content) throws IOException {
    String name = path.toString().toLowerCase(Locale.ROOT);
    if (name.matches(".*\\.(xls|ods|numbers)")) {
      throw new IOException(path + " cannot be written in that format; name it .xlsx or .csv");
    }
    if (!name.endsWith(".xlsx") && (!shape.workbook() || name.matches(".*\\.(csv|tsv|txt)"))) {
      return OutputFile.write(path, out -> content.writeTo(new CsvWriter(out, shape, verbatim)));
    }
    return OutputFile.replace(
        path,
        opened -> {
          try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(opened))) {
            var workbook = new WorkbookWriter(out, shape);
            T summary = content.writeTo(workbook);
            workbook.finish();
            return summary;
          }
        });
  }
}
