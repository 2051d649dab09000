package dev.linklet.cli.transfer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A sheet whose rows are links to import. */
record LinkSheet(Sheet sheet, Columns columns) implements LinkFile {
  /**
   * The header is the line above the links that, under some separator, names the most columns that
   * are known.
   */
  static Optional<LinkSheet> find(Path file, List<String> sample, Dates dates) {
    var found = new ArrayList<LinkSheet>();
    for (Sheet sheet : Sheet.candidates(file, sample)) {
      boolean hasUrl = sample.get(sheet.headerLine() - 1).contains("://");
      if (!hasUrl) {
        Columns.of(sheet.header(), dates)
            .ifPresent(columns -> found.add(new LinkSheet(sheet, columns)));
      } else if (!found.isEmpty()) {
        break;
      }
    }
    return found.stream()
        .max(
            Comparator.comparing((LinkSheet links) -> links.columns().known())
                .thenComparing(links -> links.header().size()));
  }

  @Override
  public List<String> header() {
    return sheet.header();
  }

  @Override
  public List<String> notices() {
    return columns.notices();
  }

  @Override
  public void forEach(Consumer<Row> each) throws IOException {
    sheet.forEach(row -> each.accept(Row.read(row.line(), row.cells(), () -> columns.links(row))));
  }
}
