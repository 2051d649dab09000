package dev.linklet.cli.sheet.output;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.sheet.Cells;
import dev.linklet.cli.sheet.OutputFile;
import dev.linklet.cli.sheet.Shape;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saves objects of the API: as a table of these members, or as JSON Lines.
 *
 * @param file null for standard output
 */
public record ObjectFile(
    @Nullable Path file, Writer standardOutput, Shape shape, boolean jsonLines) {
  /** Takes one object after another. */
  public interface Sink {
    void add(JsonNode object) throws IOException;
  }

  /** Adds the objects, and gives their number. */
  public interface Content {
    long writeTo(Sink objects) throws IOException;
  }

  public long write(Content content) throws IOException {
    if (!jsonLines) {
      List<String> members = shape.header();
      return TableFile.write(
          file,
          standardOutput,
          shape,
          table -> content.writeTo(object -> table.write(Cells.of(object, members))));
    }
    OutputFile.Content<Long> lines = out -> content.writeTo(object -> out.write(object + "\n"));
    return file == null ? lines.writeTo(standardOutput) : OutputFile.write(file, lines);
  }
}
