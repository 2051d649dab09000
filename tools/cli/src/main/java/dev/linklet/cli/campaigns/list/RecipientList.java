package dev.linklet.cli.campaigns.list;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.ListColumns;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.contract.campaign.Recipe;
import dev.linklet.contract.campaign.UrlTemplate;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sheet with one recipient in each row. Only the columns of the id and the target are read. */
public final class RecipientList {
  /** What a spreadsheet leaves of a long number, such as a phone's: 4.47701E+11. */
  private static final Pattern EXPONENT = Pattern.compile("\\d(?:[.,](\\d+))?E\\+(\\d{2,3})");

  private static final Pattern FORMULA_ERROR =
      Pattern.compile("#(N/A|NAME\\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL|ERROR)!|#{3,})");
  private static final Pattern TOTAL =
      Pattern.compile("(grand|sub)?totals?|sum|(gesamt)?summe|gesamt|totale|totaal");

  /** A row with its id and target, or with the {@code problem} that keeps it from having a link. */
  public record Recipient(SheetRow row, String id, String url, @Nullable String problem) {}

  private final Sheet sheet;
  private final @Nullable String idColumn;
  private final UrlTemplate template;
  private final Map<String, Integer> positions = new LinkedHashMap<>();
  private long lastLine;

  /** With no {@code idColumn}, the rows are numbered from 1. */
  public RecipientList(
      InputFile file, @Nullable Integer headerLine, @Nullable String idColumn, UrlTemplate template)
      throws IOException {
    this(RecipientHeader.find(file, named(idColumn, template), headerLine), idColumn, template);
  }

  private RecipientList(Sheet sheet, @Nullable String idColumn, UrlTemplate template) {
    this.sheet = sheet;
    this.idColumn = idColumn;
    this.template = template;
    named(idColumn, template)
        .forEach(column -> positions.put(column, RecipientHeader.position(sheet, column)));
  }

  /** For a list whose links exist, so that it needs no columns for their targets. */
  public static RecipientList ofIds(
      InputFile file,
      @Nullable Integer headerLine,
      @Nullable String idColumn,
      @Nullable Recipe recipe)
      throws IOException {
    var noTarget = new UrlTemplate("none:");
    List<String> likely =
        named(idColumn, recipe == null ? noTarget : new UrlTemplate(recipe.url()));
    return new RecipientList(RecipientHeader.find(file, likely, headerLine), idColumn, noTarget);
  }

  private static List<String> named(@Nullable String idColumn, UrlTemplate template) {
    return Stream.concat(Stream.ofNullable(idColumn), template.columns().stream()).toList();
  }

  public Shape shape() throws IOException {
    return sheet.shape();
  }

  /**
   * Comes before {@link #forEach}. Refuses a file that cannot be read to its end, or that has no
   * rows.
   */
  public Survey survey(@Nullable Recipe earlier) throws IOException {
    var columns = new ListColumns(shape());
    var all = new RowsDigest(columns);
    var first = new RowsDigest(columns);
    int earlierRows = earlier == null ? 0 : requireNonNullElse(earlier.rows(), 0);
    Consumer<SheetRow> digest =
        row -> {
          if (first.rows() < earlierRows) {
            first.add(row);
          }
          all.add(row);
        };
    var addresses = new MailAddresses();
    var separateAccents = new LinkedHashMap<String, Long>();
    // A row is digested once the next has come, because a total is known by being the last.
    var last = new AtomicReference<@Nullable SheetRow>();
    sheet.forEach(
        row -> {
          Optional.ofNullable(last.getAndSet(row)).ifPresent(digest);
          if (idColumn != null) {
            addresses.add(SheetRow.visible(cell(row, idColumn)));
          }
          template.columns().stream()
              .filter(column -> !Normalizer.isNormalized(cell(row, column), Normalizer.Form.NFC))
              .forEach(column -> separateAccents.putIfAbsent(column, row.line()));
        });
    SheetRow lastRow = last.get();
    if (lastRow == null) {
      throw new IOException(sheet.file() + " has no rows. " + RecipientHeader.describe(sheet));
    }
    lastLine = lastRow.line();
    long lines = all.rows() + 1L;
    if (!isTotal(lastRow)) {
      digest.accept(lastRow);
    }
    boolean beginsAsBefore =
        earlier == null || earlier.rowsHash() == null || first.hex().equals(earlier.rowsHash());
    return new Survey(
        lines, all.rows(), all.hex(), beginsAsBefore, addresses, notices(separateAccents));
  }

  private List<String> notices(Map<String, Long> separateAccents) {
    var notices = new ArrayList<String>();
    if (positions.isEmpty()) {
      notices.add(RecipientHeader.describe(sheet));
    }
    separateAccents.forEach(
        (column, line) ->
            notices.add(
                "The column %s has cells whose accents are separate characters, which targets keep so, the first on line %s."
                    .formatted(column, line)));
    return notices;
  }

  public void forEach(Consumer<Recipient> each) throws IOException {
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
      if (isTotal(visible)) {
        throw Refusal.invalid(
            "The last row", "is a total; remove it, or move it up if it is a recipient");
      }
      return new Recipient(row, id, url, null);
    } catch (Refusal bad) {
      return new Recipient(row, "", "", bad.detail());
    }
  }

  private boolean isTotal(SheetRow row) {
    return row.line() == lastLine
        && TOTAL
            .matcher(
                Sheet.plainName(
                    row.cells().stream().filter(cell -> !cell.isBlank()).findFirst().orElse("")))
            .matches();
  }

  private String id(SheetRow row, String column, Map<String, Long> lineOfId) {
    String id = intactCell(row, column);
    if (id.isEmpty()) {
      throw Refusal.invalid(column, "is empty, and each recipient needs an id");
    }
    Long earlier = lineOfId.putIfAbsent(Labels.composed(id), row.line());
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
