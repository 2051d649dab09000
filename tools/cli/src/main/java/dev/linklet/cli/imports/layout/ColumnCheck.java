package dev.linklet.cli.imports.layout;

import static java.util.stream.Collectors.joining;

import dev.linklet.cli.sheet.Dates;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What a read of a whole sheet shows about its columns, before any link is made. */
public final class ColumnCheck {
  private static final int MOST_NAMED = 20;

  private final Columns columns;
  private final Set<Integer> unknown;
  private final Map<Integer, Long> firstValueLines = new TreeMap<>();
  private final Set<Dates.Order> dateOrders = EnumSet.noneOf(Dates.Order.class);
  private long firstBadTotal;

  public ColumnCheck(Sheet sheet, Columns columns) throws IOException {
    this.columns = columns;
    this.unknown = columns.unknown();
    sheet.forEach(this::inspect);
  }

  private void inspect(SheetRow row) {
    if (firstBadTotal == 0
        && columns.text(Field.CLICKS, row).isPresent()
        && columns.value(Field.CLICKS, row).isMissingNode()) {
      firstBadTotal = row.line();
    }
    for (Field field : Field.values()) {
      if (field.type().isTime()) {
        columns.text(field, row).flatMap(Dates::orderShownBy).ifPresent(dateOrders::add);
      }
    }
    for (int column = 0; column < row.cells().size(); column++) {
      if (unknown.contains(column) && !CellType.WORD.meansNone(row.cell(column))) {
        firstValueLines.putIfAbsent(column, row.line());
      }
    }
  }

  /** The order of day and month, if the sheet's dates show one and only one. */
  public Optional<Dates.Order> dateOrder() {
    return dateOrders.size() == 1 ? dateOrders.stream().findAny() : Optional.empty();
  }

  public List<String> notices() {
    return firstBadTotal == 0
        ? List.of()
        : List.of(
            "Click totals that are not whole numbers are left out; the first is on line "
                + firstBadTotal
                + ".");
  }

  /** An unknown column may hold a password, an end or a ban, in any language. */
  public void requireNothingLost() throws IOException {
    if (firstValueLines.isEmpty()) {
      return;
    }
    String finding =
        "These columns have values, and are not known: "
            + firstValueLines.entrySet().stream()
                .limit(MOST_NAMED)
                .map(first -> name(first.getKey()) + " (line " + first.getValue() + ")")
                .collect(joining(", "))
            + (firstValueLines.size() > MOST_NAMED ? " and more." : ".");
    String question = " A password, an end or a ban in them would be lost. Import without them?";
    if (!(Terminal.isInteractive() && Terminal.agrees(finding + question))) {
      throw new IOException(
          "Nothing was imported. "
              + finding
              + " Read one with --column FIELD=HEADER, as in --column password=Secret, leave one"
              + " out with --ignore HEADER, or leave them all out with --ignore-unknown.");
    }
  }

  private String name(int column) {
    String header = columns.header().get(column).strip();
    return header.isEmpty()
        ? "column " + (column + 1) + ", which has no header"
        : "\"" + Values.cut(header, 100) + "\"";
  }
}
