package dev.linklet.cli.campaigns;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.MergeFile;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.cli.sheet.TextFile;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sheet with one recipient in each row. Only the columns of the id and the target are read. */
final class RecipientList {
  /** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
  private static final Pattern EXPONENT = Pattern.compile("\\d(?:[.,](\\d+))?E\\+(\\d{2,3})");

  private static final Pattern FORMULA_ERROR =
      Pattern.compile("#(N/A|NAME\\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL|ERROR)!|#{3,})");
  private static final Pattern TOTAL =
      Pattern.compile("(grand|sub)?totals?|sum|(gesamt)?summe|gesamt|totale|totaal");

  /** A row with its id and target, or with the {@code problem} that keeps it from having a link. */
  record Recipient(SheetRow row, String id, String url, @Nullable String problem) {}

  private final Sheet sheet;
  private final @Nullable String idColumn;
  private final UrlTemplate template;
  private final Map<String, Integer> positions = new LinkedHashMap<>();
  private long lastLine;

  /** With no {@code idColumn}, the rows are numbered from 1. */
  RecipientList(
      TextFile file, @Nullable Integer headerLine, @Nullable String idColumn, UrlTemplate template)
      throws IOException {
    List<String> columns =
        Stream.concat(Stream.ofNullable(idColumn), template.columns().stream()).toList();
    this.sheet = RecipientHeader.find(file, columns, headerLine);
    this.idColumn = idColumn;
    this.template = template;
    columns.forEach(column -> positions.put(column, RecipientHeader.position(sheet, column)));
  }

  MergeFile.Shape shape() throws IOException {
    return sheet.shape();
  }

  /** What a read of the whole file shows: its size, and what the user should know of it. */
  record Survey(long rows, List<String> notices) {}

  /** Refuses a file that cannot be read to its end, or that has no rows. */
  Survey survey() throws IOException {
    var rows = new AtomicLong();
    var firstLines = new LinkedHashMap<String, Long>();
    sheet.forEach(
        row -> {
          rows.incrementAndGet();
          lastLine = row.line();
          template.columns().stream()
              .filter(column -> !Normalizer.isNormalized(cell(row, column), Normalizer.Form.NFC))
              .forEach(column -> firstLines.putIfAbsent(column, row.line()));
        });
    if (rows.get() == 0) {
      throw new IOException(sheet.file() + " has no rows. " + RecipientHeader.describe(sheet));
    }
    var notices = new ArrayList<String>();
    if (positions.isEmpty()) {
      notices.add(RecipientHeader.describe(sheet));
    }
    firstLines.forEach(
        (column, line) ->
            notices.add(
                "The column %s has cells whose accents are separate characters, which targets keep so, the first on line %s."
                    .formatted(column, line)));
    return new Survey(rows.get(), notices);
  }

  void forEach(Consumer<Recipient> each) throws IOException {
    var rows = new AtomicLong();
    var lineOfId = new HashMap<String, Long>();
    sheet.forEach(row -> each.accept(read(row, rows.incrementAndGet(), lineOfId)));
  }

  private Recipient read(SheetRow row, long number, Map<String, Long> lineOfId) {
    try {
      SheetRow visible = row.visible();
      visible.requireWithin(sheet.header());
      String id = idColumn == null ? Long.toString(number) : id(visible, idColumn, lineOfId);
      String url = template.fill(column -> intactCell(visible, column));
      requireNoTotal(visible);
      return new Recipient(row, id, url, null);
    } catch (Refusal bad) {
      return new Recipient(row, "", "", bad.detail());
    }
  }

  private void requireNoTotal(SheetRow row) {
    String label = row.cells().stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
    if (row.line() == lastLine && TOTAL.matcher(Sheet.plainName(label)).matches()) {
      throw Refusal.invalid(
          "The last row", "is a total; remove it, or move it up if it is a recipient");
    }
  }

  private String id(SheetRow row, String column, Map<String, Long> lineOfId) {
    String id = intactCell(row, column);
    if (id.isEmpty()) {
      throw Refusal.invalid(column, "is empty, and each recipient needs an id");
    }
    Long earlier = lineOfId.putIfAbsent(RecipientHeader.composed(id), row.line());
    if (earlier != null) {
      throw Refusal.invalid(
          column,
          "is the same on line "
              + earlier
              + " and line "
              + row.line()
              + "; each recipient needs an id of their own");
    }
    return id;
  }

  private String intactCell(SheetRow row, String column) {
    if (requireNonNull(positions.get(column)) >= row.cells().size()) {
      throw Refusal.invalid("The row", "ends before its " + column + " cell");
    }
    String text = cell(row, column);
    if (FORMULA_ERROR.matcher(text).matches()) {
      throw Refusal.invalid(column, "is " + Values.cut(text, 60) + ", a spreadsheet's error");
    }
    if (hasLostDigits(text)) {
      throw Refusal.invalid(
          column,
          "is "
              + Values.cut(text, 60)
              + ", a number that a spreadsheet has shortened; format the column as text");
    }
    return text;
  }

  private static boolean hasLostDigits(String text) {
    Matcher number = EXPONENT.matcher(text);
    return number.matches()
        && requireNonNullElse(number.group(1), "").length() < Integer.parseInt(number.group(2));
  }

  private String cell(SheetRow row, String column) {
    return row.cell(requireNonNull(positions.get(column)));
  }
}
