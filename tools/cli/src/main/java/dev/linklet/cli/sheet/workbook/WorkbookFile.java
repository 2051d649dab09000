package dev.linklet.cli.sheet.workbook;

import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** An .xlsx file as an input. Its lines are its rows. */
public final class WorkbookFile implements InputFile {
  private static final String TAB = "\t";

  private final WorkbookSheet sheet;
  private final List<SheetRow> firstRows = new ArrayList<>();
  private final Map<Integer, Shape.Kind> kinds = new HashMap<>();

  /** Tells by the file's first bytes, whatever its name. */
  public static boolean isOne(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] start = Arrays.copyOf(in.readNBytes(8), 8);
      if (ReadableWorkbook.isOLE2Header(start)) {
        throw new IOException(
            path + " is an .xls workbook, or has a password. Save it as .xlsx, with no password");
      }
      return ReadableWorkbook.isOOXMLZipHeader(start);
    }
  }

  /** The sheet needs no name if only one that is not hidden has cells. */
  public WorkbookFile(Path path, @Nullable String sheetName) throws IOException {
    this.sheet = new WorkbookSheet(path, sheetName);
    sheet.eachRow(
        SAMPLE_LINES,
        (row, cells) -> {
          firstRows.add(row);
          cells.stream()
              .filter(Objects::nonNull)
              .filter(cell -> WorkbookCells.kind(cell) != Shape.Kind.TEXT)
              .forEach(cell -> kinds.putIfAbsent(cell.getColumnIndex(), WorkbookCells.kind(cell)));
        });
  }

  @Override
  public List<String> sample() {
    var lines = new ArrayList<String>();
    for (SheetRow row : firstRows) {
      lines.addAll(Collections.nCopies((int) row.line() - 1 - lines.size(), ""));
      lines.add(line(row));
    }
    return lines;
  }

  @Override
  public List<Sheet> candidates() {
    // Empty cells are not stored, so a header is as wide as the widest row.
    int width = firstRows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
    return firstRows.stream()
        .filter(row -> !row.isBlank())
        .map(row -> new Sheet(this, TAB, (int) row.line(), padded(row, width).cells()))
        .toList();
  }

  @Override
  public void eachLine(BiConsumer<Long, String> each) throws IOException {
    sheet.eachRow(
        Long.MAX_VALUE,
        (row, _cells) -> {
          if (!row.isBlank()) {
            each.accept(row.line(), line(row).strip());
          }
        });
  }

  @Override
  public void eachRow(Sheet table, Consumer<SheetRow> each) throws IOException {
    sheet.eachRow(
        Long.MAX_VALUE,
        (row, _cells) -> {
          if (row.line() > table.headerLine()) {
            each.accept(padded(row, table.header().size()));
          }
        });
  }

  /** As text it gets a mark, without which Excel does not read UTF-8. */
  @Override
  public Shape shape(List<String> header, String separator) {
    return new Shape(
        IntStream.range(0, header.size())
            .mapToObj(i -> new Shape.Column(header.get(i), kinds.getOrDefault(i, Shape.Kind.TEXT)))
            .toList(),
        ",",
        /* byteOrderMark= */ true,
        /* workbook= */ true);
  }

  @Override
  public String toString() {
    return sheet.path().toString();
  }

  private static String line(SheetRow row) {
    return String.join(TAB, row.cells()).stripTrailing();
  }

  private static SheetRow padded(SheetRow row, int width) {
    return new SheetRow(
        row.line(),
        Stream.concat(
                row.cells().stream(),
                Collections.nCopies(Math.max(0, width - row.cells().size()), "").stream())
            .toList());
  }
}
