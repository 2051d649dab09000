package dev.linklet.cli.sheet.workbook;

import dev.linklet.cli.sheet.InputFile;
import dev.linklet.cli.sheet.RowLimit;
import dev.linklet.cli.sheet.Shape;
import dev.linklet.cli.sheet.Sheet;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** One sheet of an .xlsx file. Its lines are its rows. */
public final class WorkbookFile implements InputFile {
  private static final long MOST_UNPACKED_MB = 250;
  private static final String TAB = "\t";

  private final Path path;
  private final ReadingOptions options;
  private final int sheet;
  private final List<SheetRow> firstRows = new ArrayList<>();
  private final Map<Integer, Shape.Kind> kinds = new HashMap<>();

  private interface Reading<T> {
    T from(ReadableWorkbook workbook) throws IOException;
  }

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
    this.path = path;
    this.options =
        new ReadingOptions(
            checkedParts().stream().anyMatch(part -> part.endsWith("styles.xml")), false);
    this.sheet = read(workbook -> chosenSheet(workbook, sheetName));
    eachRow(
        SAMPLE_LINES,
        (row, cells) -> {
          firstRows.add(row);
          cells.stream()
              .filter(Objects::nonNull)
              .filter(cell -> WorkbookCells.kind(cell) != Shape.Kind.TEXT)
              .forEach(cell -> kinds.putIfAbsent(cell.getColumnIndex(), WorkbookCells.kind(cell)));
        });
  }

  /** A part's stated size may be false, so each is unpacked, as far as the limit. */
  private List<String> checkedParts() throws IOException {
    long room = MOST_UNPACKED_MB * 1_000_000;
    try (var zip = new ZipFile(path.toFile())) {
      for (ZipEntry part : Collections.list(zip.entries())) {
        try (InputStream in = zip.getInputStream(part)) {
          room -=
              part.getSize() > room
                  ? part.getSize()
                  : IOUtils.copyLarge(in, OutputStream.nullOutputStream(), 0, room + 1);
        }
        if (room < 0) {
          throw new IOException(
              path
                  + " unpacks to more than the limit of "
                  + MOST_UNPACKED_MB
                  + " MB. Save the sheet as CSV UTF-8");
        }
      }
      return zip.stream().map(ZipEntry::getName).toList();
    } catch (ZipException e) {
      throw unreadable(e);
    }
  }

  private int chosenSheet(ReadableWorkbook workbook, @Nullable String name) throws IOException {
    var filled = new LinkedHashMap<String, Integer>();
    for (var each : workbook.getSheets().toList()) {
      if (each.getName().strip().equalsIgnoreCase(name == null ? null : name.strip())) {
        return each.getIndex();
      }
      try (Stream<Row> rows = each.openStream()) {
        if (each.getVisibility() == SheetVisibility.VISIBLE
            && rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent())) {
          filled.put(each.getName(), each.getIndex());
        }
      }
    }
    if (name == null && filled.size() == 1) {
      return filled.values().iterator().next();
    }
    if (filled.isEmpty()) {
      throw new IOException(path + " has no rows");
    }
    throw new IOException(
        path
            + (name == null ? " has several sheets" : " has no sheet named " + name)
            + "; name one with --sheet: "
            + Values.cut(String.join(", ", filled.keySet()), 500));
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
    eachRow(
        Long.MAX_VALUE,
        (row, _cells) -> {
          if (!row.isBlank()) {
            each.accept(row.line(), line(row).strip());
          }
        });
  }

  @Override
  public void eachRow(Sheet table, Consumer<SheetRow> each) throws IOException {
    eachRow(
        Long.MAX_VALUE,
        (row, _cells) -> {
          if (row.line() > table.headerLine()) {
            each.accept(padded(row, table.header().size()));
          }
        });
  }

  private void eachRow(long lastLine, BiConsumer<SheetRow, Row> each) throws IOException {
    try (ReadableWorkbook workbook = guarded(() -> new ReadableWorkbook(path.toFile(), options));
        Stream<Row> stream = guarded(() -> workbook.getSheet(sheet).orElseThrow().openStream())) {
      Iterator<Row> rows = stream.iterator();
      long line = 0;
      while (guarded(rows::hasNext)) {
        Row cells = rows.next();
        line = Math.max(line + 1, cells.getRowNum());
        if (line > lastLine) {
          return;
        }
        each.accept(
            RowLimit.checked(new SheetRow(line, guarded(() -> WorkbookCells.texts(cells)))), cells);
      }
    }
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
    return path.toString();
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

  private <T> T read(Reading<T> reading) throws IOException {
    return guarded(
        () -> {
          try (var workbook = new ReadableWorkbook(path.toFile(), options)) {
            return reading.from(workbook);
          }
        });
  }

  /** The library tells of a damaged or foreign file by many kinds of unchecked exception. */
  private <T> T guarded(IOSupplier<T> step) throws IOException {
    try {
      return step.get();
    } catch (RuntimeException e) {
      throw unreadable(e);
    }
  }

  private IOException unreadable(Exception cause) {
    return new IOException(
        path
            + " cannot be read as a workbook ("
            + Values.cut(String.valueOf(cause.getMessage()), 200)
            + "). Save it again as .xlsx, or as CSV UTF-8",
        cause);
  }
}
