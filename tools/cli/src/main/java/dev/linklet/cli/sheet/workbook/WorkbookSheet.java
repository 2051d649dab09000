package dev.linklet.cli.sheet.workbook;

import dev.linklet.cli.sheet.RowLimit;
import dev.linklet.cli.sheet.SheetRow;
import dev.linklet.platform.text.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiConsumer;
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

/** Opens one sheet of an .xlsx file, if the file is sound and within the limit. */
final class WorkbookSheet {
  private static final long MOST_UNPACKED_MB = 250;

  private final Path path;
  private final ReadingOptions options;
  private final int sheet;

  WorkbookSheet(Path path, @Nullable String name) throws IOException {
    this.path = path;
    this.options =
        new ReadingOptions(
            checkedParts().stream().anyMatch(part -> part.endsWith("styles.xml")), false);
    try (ReadableWorkbook workbook = open()) {
      this.sheet = guarded(() -> chosenSheet(workbook, name));
    }
  }

  Path path() {
    return path;
  }

  /** Gives each row as text, and as the library's cells. */
  void eachRow(long lastLine, BiConsumer<SheetRow, Row> each) throws IOException {
    try (ReadableWorkbook workbook = open();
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

  private ReadableWorkbook open() throws IOException {
    return guarded(() -> new ReadableWorkbook(path.toFile(), options));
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
