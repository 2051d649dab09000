package dev.linklet.cli.transfer;

import dev.linklet.csv.Csv;
import dev.linklet.fault.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file for a mail merge: the input's columns, then {@code shortUrl} and {@code error}. */
public final class MergeFile {
  private static final List<String> ADDED = List.of("shortUrl", "error");

  private final Writer out;
  private final List<Integer> keptColumns;

  public MergeFile(Writer out, List<String> header) {
    this.out = out;
    this.keptColumns =
        IntStream.range(0, header.size())
            .filter(i -> !addedAt(header, i) && !addedAt(header, i - 1))
            .boxed()
            .toList();
    write(header, ADDED.get(0), ADDED.get(1));
  }

  /** Refuses a merge file that would replace its own input. */
  public static void checkPath(@Nullable Path mergeFile, Path input) throws IOException {
    if (mergeFile != null && Files.exists(mergeFile) && Files.isSameFile(mergeFile, input)) {
      throw Refusal.invalid("--out", "must not be the file that is read");
    }
  }

  void write(List<String> cells, String shortUrl, String error) {
    Stream<String> kept =
        keptColumns.stream().map(i -> i < cells.size() ? Csv.unguard(cells.get(i)) : "");
    try {
      out.write(Csv.row(Stream.concat(kept, Stream.of(shortUrl, error)).toArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether an earlier pass put its two columns here. This pass's take their place. */
  private static boolean addedAt(List<String> header, int column) {
    return column >= 0 && header.stream().skip(column).limit(ADDED.size()).toList().equals(ADDED);
  }
}
