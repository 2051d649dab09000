package dev.linklet.cli.campaign;

import dev.linklet.cli.transfer.Sheet;
import dev.linklet.cli.transfer.TextFile;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the header of a recipient list, whose columns can have any names. */
final class RecipientHeader {
  private RecipientHeader() {}

  /**
   * The line that has the most of these columns; if none has any, the one that starts the table.
   */
  static Sheet find(Path file, Collection<String> columns) throws IOException {
    List<Sheet> candidates = Sheet.candidates(file, TextFile.sample(file));
    if (candidates.isEmpty()) {
      throw new IOException(
          file + " has no header in its first " + TextFile.SAMPLE_LINES + " lines");
    }
    ToLongFunction<Sheet> named =
        sheet -> columns.stream().filter(column -> !positions(sheet, column).isEmpty()).count();
    return candidates.stream()
        .filter(sheet -> named.applyAsLong(sheet) > 0)
        .max(Comparator.comparingLong(named).thenComparing(RecipientHeader::filledCells))
        .orElseGet(() -> startOfTable(candidates));
  }

  /** Refuses a name that no column has, or that several have. */
  static int position(Sheet sheet, String column) {
    List<Integer> positions = positions(sheet, column);
    if (positions.size() != 1) {
      throw Refusal.invalid(
          sheet.file().toString(),
          "has "
              + (positions.isEmpty() ? "no" : "more than one")
              + " column named "
              + column
              + ". "
              + describe(sheet));
    }
    return positions.get(0);
  }

  static String describe(Sheet sheet) {
    return "Line "
        + sheet.headerLine()
        + " is taken for the header: "
        + Values.cut(String.join(", ", sheet.header()), 500);
  }

  /** Case and punctuation count only where they tell two columns apart. */
  private static List<Integer> positions(Sheet sheet, String column) {
    String plain = Sheet.plainName(column);
    List<Integer> exact = positions(sheet, column::equals);
    return exact.isEmpty() && !plain.isEmpty()
        ? positions(sheet, name -> Sheet.plainName(name).equals(plain))
        : exact;
  }

  private static List<Integer> positions(Sheet sheet, Predicate<String> isWanted) {
    return IntStream.range(0, sheet.header().size())
        .filter(i -> isWanted.test(sheet.header().get(i)))
        .boxed()
        .toList();
  }

  /** The first line with the separator and width that most lines have. A title fills one cell. */
  private static Sheet startOfTable(List<Sheet> candidates) {
    long lines = candidates.stream().map(Sheet::headerLine).distinct().count();
    return candidates.stream()
        .filter(sheet -> filledCells(sheet) > 1)
        .collect(
            Collectors.groupingBy(
                sheet -> sheet.separator() + sheet.header().size(),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .filter(alike -> alike.size() > 1 || lines <= 2)
        .max(Comparator.comparing(List::size))
        .orElse(candidates)
        .get(0);
  }

  private static long filledCells(Sheet sheet) {
    return sheet.header().stream().filter(cell -> !cell.isBlank()).count();
  }
}
