package dev.linklet.cli.imports.source;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.cli.imports.layout.ColumnChoices;
import dev.linklet.cli.imports.layout.Columns;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A plain list, one URL on each line, from {@code firstLine} on. */
record UrlList(InputFile file, long firstLine, List<String> notices) implements LinkFile {
  private static final Pattern LOOKS_LIKE_URL =
      Pattern.compile("\\S://|^\"?[\\w-][\\w.-]*\\.[a-z]{2,}(/\\S*)?\"?$");
  private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]|\"\")*+)\"");

  /**
   * A URL may hold commas and semicolons, so they are taken for columns only if every line has
   * them, or in a {@link CodeList}.
   */
  static LinkFile of(InputFile file, List<String> sample, ColumnChoices choices)
      throws IOException {
    List<String> urls =
        sample.stream()
            .map(String::strip)
            .filter(line -> LOOKS_LIKE_URL.matcher(line).find())
            .toList();
    if (urls.isEmpty()) {
      throw new IOException(
          file + " has no links in its first " + InputFile.SAMPLE_LINES + " lines");
    }
    List<String> lines = sample.stream().map(String::strip).toList();
    int firstLine = lines.indexOf(urls.get(0)) + 1;
    Optional<LinkFile> withCodes = CodeList.find(file, firstLine, choices);
    if (withCodes.isPresent()) {
      return withCodes.get();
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
              + " or url,code,title, or name it with --column url=HEADER");
    }
    var notices = new ArrayList<String>();
    if (firstLine > 1) {
      notices.add(
          "The list starts at line " + firstLine + "; what is above it is taken for a title.");
    }
    urls.stream()
        .filter(CodeList::mayHaveCode)
        .findFirst()
        .map(
            url ->
                "Line "
                    + (lines.indexOf(url) + 1)
                    + " is read as one URL. If it ends in a code, put the header url,code,title"
                    + " above the list.")
        .ifPresent(notices::add);
    notices.add(Columns.PERMANENT);
    return new UrlList(file, firstLine, notices);
  }

  @Override
  public Shape shape() throws IOException {
    return file.shape(List.of("url"), ",");
  }

  @Override
  public void forEach(Consumer<Row> each) throws IOException {
    file.eachLine(
        (number, line) -> {
          Matcher quoted = QUOTED.matcher(line);
          String url = quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : line;
          if (number >= firstLine && !url.isBlank()) {
            ObjectNode link = JsonNodeFactory.instance.objectNode();
            each.accept(
                Row.of(number, List.of(url), link.put("url", url).put("type", "permanent")));
          }
        });
  }
}
