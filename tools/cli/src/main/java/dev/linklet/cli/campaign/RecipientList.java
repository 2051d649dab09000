package dev.linklet.cli.campaign;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.transfer.Sheet;
import dev.linklet.cli.transfer.SheetRow;
import dev.linklet.fault.Refusal;
import dev.linklet.text.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sheet with one recipient in each row. Only the columns of the id and the target are read. */
final class RecipientList {
  /** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
  private static final Pattern ROUNDED = Pattern.compile("\\d[.,]\\d+E\\+\\d+");

  /** A row with its id and target, or with the {@code problem} that keeps it from having a link. */
  record Recipient(SheetRow row, String id, String url, @Nullable String problem) {}

  private final Sheet sheet;
  private final @Nullable String idColumn;
  private final UrlTemplate template;
  private final Map<String, Integer> positions = new LinkedHashMap<>();

  /** With no {@code idColumn}, the rows are numbered from 1. */
  RecipientList(Path file, @Nullable String idColumn, UrlTemplate template) throws IOException {
    List<String> columns =
        Stream.concat(Stream.ofNullable(idColumn), template.columns().stream()).toList();
    this.sheet = RecipientHeader.find(file, columns);
    this.idColumn = idColumn;
    this.template = template;
    columns.forEach(column -> positions.put(column, RecipientHeader.position(sheet, column)));
  }

  List<String> header() {
    return sheet.header();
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
          for (String column : positions.keySet()) {
            doubt(cell(row, column))
                .ifPresent(
                    doubt ->
                        firstLines.putIfAbsent(
                            "The column " + column + " has " + doubt, row.line()));
          }
        });
    if (rows.get() == 0) {
      throw new IOException(sheet.file() + " has no rows. " + RecipientHeader.describe(sheet));
    }
    var notices = new ArrayList<String>();
    if (positions.isEmpty()) {
      notices.add(RecipientHeader.describe(sheet));
    }
    firstLines.forEach((doubt, line) -> notices.add(doubt + ", the first on line " + line + "."));
    return new Survey(rows.get(), notices);
  }

  void forEach(Consumer<Recipient> each) throws IOException {
    var rows = new AtomicLong();
    var lineOfId = new HashMap<String, Long>();
    sheet.forEach(row -> each.accept(read(row, rows.incrementAndGet(), lineOfId)));
  }

  /** What is used as it is, but may not be what the sender meant. */
  private static Optional<String> doubt(String cell) {
    if (cell.isEmpty()) {
      return Optional.of("empty cells");
    }
    return Normalizer.isNormalized(cell, Normalizer.Form.NFC)
        ? Optional.empty()
        : Optional.of("cells whose accents are separate characters, which are kept so");
  }

  private Recipient read(SheetRow row, long number, Map<String, Long> lineOfId) {
    try {
      row.requireWithin(sheet.header());
      String id = idColumn == null ? Long.toString(number) : id(row, idColumn, lineOfId);
      return new Recipient(row, id, template.fill(column -> intactCell(row, column)), null);
    } catch (Refusal bad) {
      return new Recipient(row, "", "", bad.detail());
    }
  }

  private String id(SheetRow row, String column, Map<String, Long> lineOfId) {
    String id = intactCell(row, column);
    if (id.isEmpty()) {
      throw Refusal.invalid(column, "is empty, and each recipient needs an id");
    }
    Long earlier = lineOfId.putIfAbsent(id, row.line());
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
    if (ROUNDED.matcher(text).matches()) {
      throw Refusal.invalid(
          column,
          "is "
              + Values.cut(text, 60)
              + ", a number that a spreadsheet has shortened; format the column as text");
    }
    return text;
  }

  private String cell(SheetRow row, String column) {
    return row.cell(requireNonNull(positions.get(column)));
  }
}
