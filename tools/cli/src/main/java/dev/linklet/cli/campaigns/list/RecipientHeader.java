package dev.linklet.cli.campaigns.list;

import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header of a recipient list, whose columns can have any names. */
final class RecipientHeader {
  /** Names that show a line to be the header, where the command names no column. */
  private static final Pattern USUAL_NAME =
      Pattern.compile(
          "(first|last|full|sur)?name|e?mail(address)?|(tele)?phone(number)?|mobile(number)?|(customer|user)?id|recipient");

  /** An address or a number, which a recipient's row has and a header does not. */
  private static final Pattern DATA = Pattern.compile("@|://|\\d{3}");

  private RecipientHeader() {}

  /**
   * The line that has the most of these columns, or else of the usual ones. It is never guessed,
   * since a recipient who is taken for the header gets no link.
   *
   * @param line where the user says that it is
   */
  static Sheet find(InputFile file, Collection<String> columns, @Nullable Integer line)
      throws IOException {
    List<Sheet> candidates =
        file.candidates().stream()
            .filter(sheet -> line == null || sheet.headerLine() == line)
            .toList();
    if (candidates.isEmpty()) {
      throw new IOException(
          file
              + " has no header "
              + (line == null ? "" : "on line " + line + ", or not ")
              + "in its first "
              + InputFile.SAMPLE_LINES
              + " lines");
    }
    Optional<Sheet> header =
        best(
                candidates,
                sheet ->
                    columns.stream().filter(column -> !positions(sheet, column).isEmpty()).count())
            .or(() -> best(candidates, RecipientHeader::usualNames));
    // A named column that is missing is refused later, with the columns that were found.
    if (header.isEmpty() && line == null && columns.isEmpty()) {
      throw new IOException(
          "No line of "
              + file
              + " is clearly its header. Put one above the recipients, such as Email,Name; if it"
              + " has one, name a column with --id, or the line with --header-line");
    }
    return header.orElseGet(
        () -> Collections.max(candidates, Comparator.comparing(RecipientHeader::filledCells)));
  }

  private static Optional<Sheet> best(List<Sheet> candidates, ToLongFunction<Sheet> score) {
    return candidates.stream()
        .filter(sheet -> score.applyAsLong(sheet) > 0)
        .max(Comparator.comparingLong(score).thenComparing(RecipientHeader::filledCells));
  }

  private static long usualNames(Sheet sheet) {
    return sheet.header().stream().anyMatch(DATA.asPredicate())
        ? 0
        : sheet.header().stream()
            .map(Sheet::plainName)
            .filter(USUAL_NAME.asMatchPredicate())
            .count();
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
    List<Integer> exact =
        positions(sheet, name -> Labels.composed(name).equals(Labels.composed(column)));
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

  /** Text that differs only in its Unicode form is one name. */
  private static long filledCells(Sheet sheet) {
    return sheet.header().stream().filter(cell -> !cell.isBlank()).count();
  }
}
