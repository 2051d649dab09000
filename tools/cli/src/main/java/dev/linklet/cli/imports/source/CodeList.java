package dev.linklet.cli.imports.source;

import dev.linklet.cli.imports.layout.ColumnChoices;
import dev.linklet.cli.imports.layout.Columns;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Sheet;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A list with no header in which some URLs are followed by a code and a title, as YOURLS's bulk
 * import takes it. A URL may hold a comma itself, so the signs must be clear.
 */
final class CodeList {
  private static final List<String> HEADER = List.of("url", "code", "title");
  private static final Pattern CODE = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*+");

  private CodeList() {}

  /** The URLs start at {@code firstLine}. */
  static Optional<LinkFile> find(InputFile file, int firstLine, ColumnChoices choices)
      throws IOException {
    List<Sheet> lines = file.candidates();
    for (String separator : Sheet.SEPARATORS) {
      List<List<String>> rows =
          lines.stream()
              .filter(line -> line.separator().equals(separator))
              .map(Sheet::header)
              .filter(cells -> cells.get(0).contains("://"))
              .toList();
      if (fits(rows)) {
        return Optional.of(
            new LinkSheet(
                new Sheet(file, separator, firstLine - 1, HEADER),
                Columns.of(HEADER, choices),
                List.of(
                    "This file has no header; from line "
                        + firstLine
                        + " it is read as url, code and title.",
                    Columns.PERMANENT)));
      }
    }
    return Optional.empty();
  }

  /** Whether a line, which is taken for one URL, could also be a URL and its code. */
  static boolean mayHaveCode(String line) {
    String[] cells = line.split("[,;|]", 3);
    return cells.length > 1 && isClearCode(cells[0], cells[1].strip());
  }

  /**
   * A second cell that every row has may as well be a title or a name, so such a file needs a
   * header.
   */
  private static boolean fits(List<List<String>> rows) {
    List<List<String>> coded =
        rows.stream().filter(cells -> cells.size() > 1 && !cells.get(1).isBlank()).toList();
    return coded.size() < rows.size()
        && coded.size() * 2 >= rows.size()
        && coded.stream().allMatch(cells -> CODE.matcher(cells.get(1).strip()).matches())
        && coded.stream().filter(cells -> isClearCode(cells.get(0), cells.get(1).strip())).count()
            > 1;
  }

  /** Lists in a query, and numbers, are what commas in URLs mostly separate. */
  private static boolean isClearCode(String url, String code) {
    return !url.contains("?")
        && CODE.matcher(code).matches()
        && code.codePoints().anyMatch(Character::isLetter);
  }
}
