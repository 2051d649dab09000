package dev.linklet.cli.sheet;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.json.ApiJson;
import dev.linklet.platform.text.Values;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Prints a table in aligned columns, for people. */
public final class TextTable {
  private static final String GAP = "  ";

  /** Enough to recognize a URL by, however wide the other columns are. */
  private static final int SHORTEST_URL = 24;

  private TextTable() {}

  /**
   * One row for each object, with these members as columns. On a terminal, a last column {@code
   * url} is cut to fit.
   */
  public static void rows(PrintWriter out, List<? extends Record> objects, String... columns) {
    int width =
        Terminal.isInteractive() && columns[columns.length - 1].equals("url")
            ? new UsageMessageSpec().autoWidth(true).width()
            : Integer.MAX_VALUE;
    rows(out, width, objects, columns);
  }

  static void rows(PrintWriter out, int width, List<? extends Record> objects, String... columns) {
    var rows = new ArrayList<List<String>>();
    rows.add(
        Stream.of(columns)
            .map(name -> name.replaceAll("[A-Z]", " $0").toUpperCase(Locale.ROOT))
            .toList());
    objects.stream()
        .map(ApiJson::tree)
        .forEach(
            object -> rows.add(Stream.of(columns).map(name -> cell(object.path(name))).toList()));
    print(out, width, rows);
  }

  /** One row for each member of the object. */
  public static void members(PrintWriter out, Object object) {
    print(
        out,
        Integer.MAX_VALUE,
        ApiJson.tree(object)
            .propertyStream()
            .map(member -> List.of(Terminal.safe(member.getKey()), cell(member.getValue())))
            .toList());
  }

  /** A value as one safe line, with a dash for none. */
  public static String cell(JsonNode value) {
    String text = Cells.text(value);
    return text.isEmpty() ? "-" : Terminal.safe(text);
  }

  private static void print(PrintWriter out, int width, List<List<String>> rows) {
    var widths = new HashMap<Integer, Integer>();
    rows.forEach(
        row ->
            IntStream.range(0, row.size())
                .forEach(column -> widths.merge(column, row.get(column).length(), Math::max)));
    for (List<String> row : rows) {
      int last = row.size() - 1;
      String start =
          IntStream.range(0, last)
              .mapToObj(
                  column ->
                      row.get(column)
                          + " ".repeat(widths.getOrDefault(column, 0) - row.get(column).length())
                          + GAP)
              .collect(joining());
      int room = Math.max(SHORTEST_URL, width - start.length());
      String end = row.get(last);
      out.println(
          (start + (end.length() > room ? Values.cut(end, room - 1) + "…" : end)).stripTrailing());
    }
  }
}
