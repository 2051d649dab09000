package dev.linklet.cli.client;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.contract.json.ApiJson;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Output for people. */
public final class Terminal {
  private Terminal() {}

  /** Whether standard input and output are both a terminal. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal is not in Java 17.
  public static boolean isInteractive() {
    return System.console() != null;
  }

  /** Asks on the terminal. Anything but y or yes is a no. */
  public static boolean agrees(String question) {
    String answer = requireNonNull(System.console()).readLine("%s [y/N] ", question);
    return answer != null && answer.strip().matches("(?i)y|yes");
  }

  /** Users' text must not be able to move the cursor or start a line. */
  public static String safe(String text) {
    return text.replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", " ");
  }

  /** One row for each object, with these members as columns. */
  public static void table(PrintWriter out, List<? extends Record> objects, String... columns) {
    var rows = new ArrayList<List<String>>();
    rows.add(
        Stream.of(columns)
            .map(name -> name.replaceAll("[A-Z]", " $0").toUpperCase(Locale.ROOT))
            .toList());
    objects.stream()
        .map(ApiJson::tree)
        .forEach(
            object -> rows.add(Stream.of(columns).map(name -> cell(object.path(name))).toList()));
    print(out, rows);
  }

  /** One row for each member of the object. */
  public static void members(PrintWriter out, Object object) {
    print(
        out,
        ApiJson.tree(object)
            .propertyStream()
            .map(member -> List.of(safe(member.getKey()), cell(member.getValue())))
            .toList());
  }

  private static String cell(JsonNode value) {
    String text =
        value.isArray()
            ? value.valueStream().map(JsonNode::asText).collect(joining(", "))
            : value.asText("");
    return value.isNull() || text.isEmpty() ? "-" : safe(text);
  }

  private static void print(PrintWriter out, List<List<String>> rows) {
    var widths = new HashMap<Integer, Integer>();
    rows.forEach(
        row ->
            IntStream.range(0, row.size())
                .forEach(column -> widths.merge(column, row.get(column).length(), Math::max)));
    for (List<String> row : rows) {
      out.println(
          IntStream.range(0, row.size())
              .mapToObj(
                  column ->
                      row.get(column)
                          + " ".repeat(widths.getOrDefault(column, 0) - row.get(column).length()))
              .collect(joining("  "))
              .stripTrailing());
    }
  }
}
