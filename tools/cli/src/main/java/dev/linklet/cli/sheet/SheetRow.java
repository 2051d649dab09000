package dev.linklet.cli.sheet;

import dev.linklet.contract.csv.Csv;
import dev.linklet.platform.fault.Refusal;
import java.util.List;
import java.util.regex.Pattern;

/**
 * One row of a {@link Sheet}.
 *
 * @param line where it starts in the file
 */
public record SheetRow(long line, List<String> cells) {
  /** Marks of direction and of line breaks. Joiners are not here: words and emoji need them. */
  private static final Pattern INVISIBLE =
      Pattern.compile(
          "[\\u00AD\\u061C\\u200B\\u200E\\u200F\\u202A-\\u202E\\u2060\\u2066-\\u2069\\uFEFF]");

  private static final Pattern OUTER_SPACES = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

  /** Without the spaces around it or a formula's apostrophe; empty if the row ends before it. */
  public String cell(int column) {
    return column < cells.size() ? Csv.unguard(cells.get(column).strip()) : "";
  }

  /** The row as a person sees it: without the invisible marks and outer spaces of pasted text. */
  public SheetRow visible() {
    return new SheetRow(line, cells.stream().map(SheetRow::visible).toList());
  }

  public boolean isBlank() {
    return cells.stream().allMatch(String::isBlank);
  }

  public static String visible(String text) {
    return withoutOuterSpaces(INVISIBLE.matcher(text).replaceAll(""));
  }

  /** Unlike {@link String#strip}, it takes no-break spaces too. */
  public static String withoutOuterSpaces(String text) {
    return OUTER_SPACES.matcher(text).replaceAll("");
  }

  /** A stray separator moves every later cell into the wrong column. */
  public void requireWithin(List<String> header) {
    if (cells.stream().skip(header.size()).anyMatch(text -> !text.isBlank())) {
      throw Refusal.invalid(
          "The row",
          "has more cells than the header; put quotes around a cell that holds the separator");
    }
  }
}
