package dev.linklet.cli.sheet;

import dev.linklet.contract.csv.Csv;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;

/** A file for a mail merge: the input's columns, then {@code shortUrl} and {@code error}. */
public final class MergeFile {
  private static final List<String> ADDED = List.of("shortUrl", "error");
  private static final Pattern PHONE = Pattern.compile("\\+\\(?\\d[\\d ()./-]*");

  /** What it takes from its input, so that the program which saved that can open it. */
  public record Shape(List<String> header, String separator, boolean byteOrderMark) {
    public static Shape plain(String... header) {
      return new Shape(List.of(header), ",", false);
    }
  }

  private final Writer out;
  private final String separator;
  private final boolean verbatim;
  private final List<Integer> keptColumns;
  private long guardedCells;

  public MergeFile(Writer out, Shape shape, boolean verbatim) throws IOException {
    List<String> header = shape.header();
    this.out = out;
    this.separator = shape.separator();
    this.verbatim = verbatim;
    this.keptColumns =
        IntStream.range(0, header.size())
            .filter(i -> !addedAt(header, i) && !addedAt(header, i - 1))
            .boxed()
            .toList();
    if (shape.byteOrderMark()) {
      out.write(ByteOrderMark.UTF_BOM);
    }
    write(header, ADDED.get(0), ADDED.get(1));
  }

  public void write(List<String> cells, String shortUrl, String error) {
    Stream<String> kept =
        keptColumns.stream().map(i -> i < cells.size() ? Csv.unguard(cells.get(i)) : "");
    List<String> row = Stream.concat(kept, Stream.of(shortUrl, error)).map(this::guarded).toList();
    try {
      out.write(Csv.verbatimRow(separator, row));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long guardedCells() {
    return guardedCells;
  }

  private String guarded(String cell) {
    if (verbatim) {
      return cell;
    }
    // An invisible mark would make a pasted phone number look like a formula.
    String visible = SheetRow.visible(cell);
    String text = PHONE.matcher(visible).matches() ? visible : cell;
    String written = Csv.guard(text);
    if (!written.equals(text)) {
      guardedCells++;
    }
    return written;
  }

  /** Whether an earlier pass put its two columns here. This pass's take their place. */
  private static boolean addedAt(List<String> header, int column) {
    int end = column + ADDED.size();
    return column >= 0 && end <= header.size() && header.subList(column, end).equals(ADDED);
  }
}
