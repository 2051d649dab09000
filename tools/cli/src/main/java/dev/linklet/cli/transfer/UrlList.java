package dev.linklet.cli.transfer;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A plain list, one URL on each line, from {@code firstLine} on. */
record UrlList(Path file, long firstLine) implements LinkFile {
  private static final Pattern LOOKS_LIKE_URL =
      Pattern.compile("\\S+://|^\"?[\\w-]+(\\.[\\w-]+)*\\.[a-z]{2,}(/\\S*)?\"?$");
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

  /**
   * A URL may hold commas and semicolons, so they are taken for columns only if every line has
   * them.
   */
  static UrlList of(Path file, List<String> sample) throws IOException {
    List<String> urls =
        sample.stream()
            .map(String::strip)
            .filter(line -> LOOKS_LIKE_URL.matcher(line).find())
            .toList();
    if (urls.isEmpty()) {
      throw new IOException(
          file + " has no links in its first " + TextFile.SAMPLE_LINES + " lines");
    }
    boolean columns =
        Sheet.SEPARATORS.stream()
            .anyMatch(
                separator ->
                    urls.stream()
                        .allMatch(
                            line -> line.contains(separator) && !QUOTED.matcher(line).matches()));
    if (columns) {
      throw new IOException(
          file
              + " has no header that names its target column. Put one above the links, such as url"
              + " or url,code,title");
    }
    return new UrlList(file, sample.stream().map(String::strip).toList().indexOf(urls.get(0)) + 1L);
  }

  @Override
  public List<String> header() {
    return List.of("url");
  }

  @Override
  public List<String> notices() {
    return firstLine == 1
        ? List.of(Columns.PERMANENT)
        : List.of(
            "The list starts at line " + firstLine + "; what is above it is taken for a title.",
            Columns.PERMANENT);
  }

  @Override
  public void forEach(Consumer<Row> each) throws IOException {
    TextFile.eachLine(
        file,
        (number, line) -> {
          Matcher quoted = QUOTED.matcher(line);
          String url = quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : line;
          if (number >= firstLine && !url.isBlank()) {
            each.accept(
                new Row(
                    number,
                    List.of(url),
                    List.of(
                        JsonNodeFactory.instance
                            .objectNode()
                            .put("url", url)
                            .put("type", "permanent")),
                    null));
          }
        });
  }
}
