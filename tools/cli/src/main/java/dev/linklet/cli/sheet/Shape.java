package dev.linklet.cli.sheet;

import java.util.List;

/**
 * A table's columns, and how it is saved.
 *
 * @param separator with {@code byteOrderMark}, how it is written if it is text
 * @param workbook whether it is a workbook where its file's name does not say
 */
public record Shape(
    List<Column> columns, String separator, boolean byteOrderMark, boolean workbook) {
  /** What a workbook makes of those of a column's cells that can be one. */
  public enum Kind {
    TEXT,
    NUMBER,
    DATE
  }

  /** A column's name is its cell of the header. */
  public record Column(String name, Kind kind) {
    /** For a member of the API's answers. */
    public static Column of(String name) {
      if (name.endsWith("At") || name.equals("time")) {
        return new Column(name, Kind.DATE);
      }
      return new Column(name, name.matches("clicks|visits|maxVisits") ? Kind.NUMBER : Kind.TEXT);
    }
  }

  /** For members of the API's answers. */
  public static Shape plain(List<String> names) {
    return new Shape(names.stream().map(Column::of).toList(), ",", false, false);
  }

  public List<String> header() {
    return columns.stream().map(Column::name).toList();
  }

  public Shape with(List<Column> others) {
    return new Shape(others, separator, byteOrderMark, workbook);
  }

  public Shape asWorkbook() {
    return new Shape(columns, separator, byteOrderMark, true);
  }
}
