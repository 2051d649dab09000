package dev.linklet.cli.transfer;

import dev.linklet.csv.Csv;
import dev.linklet.fault.Refusal;
import java.util.List;

/**
 * One row of a {@link Sheet}.
 *
 * @param line where it starts in the file
 */
public record SheetRow(long line, List<String> cells) {
  /** Without the spaces around it or a formula's apostrophe; empty if the row ends before it. */
  public String cell(int column) {
    return column < cells.size() ? Csv.unguard(cells.get(column).strip()) : "";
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
