package dev.linklet.cli.transfer;

import dev.linklet.text.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Looks through a sheet, before any link is made, for what its import would lose. */
final class ColumnCheck {
  /**
   * A kind of column that must not be dropped unasked, from {@code import/risky-columns.json}.
   *
   * @param field the field to suggest for it
   * @param header matches the header, spelt as by {@link Sheet#plainName}
   * @param value matches, in lower case, a cell that matters
   * @param onlyWithoutCodes a weak sign: it counts only if no column gives codes, and only if most
   *     of the filled cells match
   * @param falseMatters whether a cell that says no counts as filled
   */
  record Risk(
      String looksLike,
      String field,
      Pattern header,
      Pattern value,
      boolean onlyWithoutCodes,
      boolean falseMatters) {}

  private static final List<Risk> RISKS = Layout.load("/import/risky-columns.json", Risk[].class);
  private static final Pattern NOTHING = Pattern.compile("|-|none|n/a|\\[]|\\{}");
  private static final Pattern FALSE = Pattern.compile("false|f|no|n|0");

  /** A column whose header fits a risk, and what its cells have shown so far. */
  private static final class Suspect {
    final int column;
    final Risk risk;
    long filled;
    long matching;
    long firstLine;

    Suspect(int column, Risk risk) {
      this.column = column;
      this.risk = risk;
    }

    boolean isConfirmed() {
      return matching > (risk.onlyWithoutCodes() ? filled / 2 : 0);
    }
  }

  private final Columns columns;
  private final List<Suspect> suspects = new ArrayList<>();
  private long firstBadTotal;

  private ColumnCheck(Columns columns) {
    this.columns = columns;
    boolean hasCodes = columns.has(Field.CODE) || columns.has(Field.SHORT_URL);
    for (int column : columns.unexplained()) {
      String name = Sheet.plainName(Values.cut(columns.header().get(column), 200));
      RISKS.stream()
          .filter(risk -> risk.header().matcher(name).matches())
          .filter(risk -> !(risk.onlyWithoutCodes() && hasCodes))
          .forEach(risk -> suspects.add(new Suspect(column, risk)));
    }
  }

  /** Refuses a sheet that would lose addresses or protections, and tells of lesser losses. */
  static List<String> run(Sheet sheet, Columns columns) throws IOException {
    var check = new ColumnCheck(columns);
    if (!check.suspects.isEmpty() || columns.has(Field.CLICKS)) {
      sheet.forEach(check::inspect);
    }
    check.requireNoRisk();
    return check.firstBadTotal == 0
        ? List.of()
        : List.of(
            "Click totals that are not whole numbers are left out; the first is on line "
                + check.firstBadTotal
                + ".");
  }

  private void inspect(SheetRow row) {
    if (firstBadTotal == 0
        && columns.text(Field.CLICKS, row).isPresent()
        && columns.value(Field.CLICKS, row).isMissingNode()) {
      firstBadTotal = row.line();
    }
    for (Suspect suspect : suspects) {
      String text = row.cell(suspect.column).toLowerCase(Locale.ROOT);
      if (NOTHING.matcher(text).matches()
          || CellType.isNull(text)
          || (FALSE.matcher(text).matches() && !suspect.risk.falseMatters())) {
        continue;
      }
      suspect.filled++;
      if (suspect.risk.value().matcher(text).matches() && !repeatsAddress(suspect, row)) {
        if (suspect.matching++ == 0) {
          suspect.firstLine = row.line();
        }
      }
    }
  }

  private boolean repeatsAddress(Suspect suspect, SheetRow row) {
    String text = row.cell(suspect.column);
    String code = RowAddress.parse(text).code();
    return RowAddress.all(columns, row).stream()
        .anyMatch(
            address ->
                switch (Field.named(suspect.risk.field())) {
                  case DOMAIN -> text.equalsIgnoreCase(address.host());
                  case ALIASES -> code.equals(address.code());
                  default -> false;
                });
  }

  private void requireNoRisk() throws IOException {
    var complaints = new TreeMap<Integer, String>();
    suspects.stream()
        .filter(Suspect::isConfirmed)
        .forEach(suspect -> complaints.putIfAbsent(suspect.column, complaint(suspect)));
    if (!complaints.isEmpty()) {
      throw new IOException("Nothing was imported. " + String.join(" ", complaints.values()));
    }
  }

  private String complaint(Suspect suspect) {
    String header = columns.header().get(suspect.column).strip();
    String argument = header.matches("[\\w.-]+") ? header : "'" + header.replace("'", "") + "'";
    return "The column \"%s\" looks like %s (line %s), and would be lost; pass --column %s=%s to read it, or --ignore %s."
        .formatted(
            header,
            suspect.risk.looksLike(),
            suspect.firstLine,
            suspect.risk.field(),
            argument,
            argument);
  }
}
