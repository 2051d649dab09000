package dev.linklet.cli.imports.source;

import dev.linklet.cli.imports.layout.ColumnCheck;
import dev.linklet.cli.imports.layout.ColumnChoices;
import dev.linklet.cli.imports.layout.Columns;
import dev.linklet.cli.imports.layout.Field;
import dev.linklet.cli.imports.layout.RowReader;
import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A sheet whose rows are links to import. */
record LinkSheet(Sheet sheet, Columns columns, List<String> notices) implements LinkFile {
  /**
   * The header is the line above the links that, under some separator, names the most columns that
   * are known.
   */
  static Optional<LinkSheet> find(InputFile file, List<String> sample, ColumnChoices choices)
      throws IOException {
    var found = new ArrayList<LinkSheet>();
    for (Sheet sheet : file.candidates()) {
      boolean hasUrl = sample.get(sheet.headerLine() - 1).contains("://");
      if (!hasUrl) {
        Columns columns = Columns.of(sheet.header(), choices);
        if (columns.has(Field.URL)) {
          found.add(new LinkSheet(sheet, columns, columns.notices()));
        }
      } else if (!found.isEmpty()) {
        break;
      }
    }
    Optional<LinkSheet> best =
        found.stream()
            .max(
                Comparator.comparing((LinkSheet links) -> links.columns().known())
                    .thenComparing(links -> links.sheet().header().size()));
    choices.requireAmong(best.map(links -> links.sheet().header()).orElse(List.of()));
    return best.isPresent() ? Optional.of(best.get().checked(choices)) : best;
  }

  private LinkSheet checked(ColumnChoices choices) throws IOException {
    var check = new ColumnCheck(sheet, columns);
    if (!choices.ignoresUnknown()) {
      check.requireNothingLost();
    }
    return new LinkSheet(
        sheet,
        check
            .dateOrder()
            .map(choices.dates()::whereInDoubt)
            .map(columns::withDates)
            .orElse(columns),
        Stream.concat(notices.stream(), check.notices().stream()).toList());
  }

  @Override
  public Shape shape() throws IOException {
    return sheet.shape();
  }

  @Override
  public void forEach(Consumer<Row> each) throws IOException {
    var reader = new RowReader(columns);
    sheet.forEach(
        row ->
            each.accept(
                Row.read(row.line(), row.cells(), () -> reader.links(row), reader.keyValues(row))));
  }
}
