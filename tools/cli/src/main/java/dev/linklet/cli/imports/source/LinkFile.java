package dev.linklet.cli.imports.source;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.backup.ServiceBackup;
import dev.linklet.cli.batch.Outcome;
import dev.linklet.cli.imports.layout.ColumnChoices;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.contract.campaign.Recipe;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A file of links in one of the layouts that can be imported. It is streamed, so its size does not
 * matter.
 */
public interface LinkFile {
  Pattern JSON_LINE = Pattern.compile("\\s*\\{\\s*\"\\w+\"\\s*:");

  /** The names of each row's cells, and how a merge file should be written. */
  Shape shape() throws IOException;

  /** What the user should know about how the file is read. */
  List<String> notices();

  void forEach(Consumer<Row> each) throws IOException;

  /** Lets a source whose rows cannot be found by their lines say more in their errors. */
  default List<Outcome> explained(Row row, List<Outcome> outcomes) {
    return outcomes;
  }

  /** What it has besides links, if it is the backup of a whole service. */
  default Optional<ServiceBackup> service() throws IOException {
    return Optional.empty();
  }

  /** The recipes of the {@code wanted} links' campaigns, by their names. */
  default Map<String, Recipe> recipes(Predicate<ObjectNode> wanted) throws IOException {
    return Map.of();
  }

  /** An array is often one line that is too long for the sample. */
  private static void requireNoArray(TextFile file) throws IOException {
    var start = CharBuffer.allocate(1000);
    file.read(reader -> reader.read(start));
    if (start.flip().toString().matches("(?s)\\s*\\[\\s*\\{.*")) {
      throw new IOException(file + " is a JSON array; import takes one object on each line");
    }
  }

  static LinkFile open(InputFile file, ColumnChoices choices) throws IOException {
    if (file instanceof TextFile text) {
      requireNoArray(text);
    }
    List<String> sample = file.sample();
    if (sample.stream().anyMatch(line -> JSON_LINE.matcher(line).lookingAt())) {
      choices.requireAmong(List.of());
      return new JsonLines(file);
    }
    Optional<LinkSheet> sheet = LinkSheet.find(file, sample, choices);
    return sheet.isPresent() ? sheet.get() : UrlList.of(file, sample, choices);
  }
}
