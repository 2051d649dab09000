package dev.linklet.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.cli.command.Heap;
import dev.linklet.cli.sheet.RowLimit;
import dev.linklet.cli.terminal.Terminal;
import dev.linklet.contract.report.DailyReport;
import dev.linklet.platform.fault.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Reads log files into a report, and tells what it skips. */
final class LogFiles {
  private static final int COMPLAINTS_SHOWN = 10;
  private static final int LINKS_PER_MEGABYTE = 800;
  private static final long MOST_LINKS = Heap.megabytes() * LINKS_PER_MEGABYTE;

  private final LogReport log;
  private final PrintWriter err;
  private int brokenLines;

  LogFiles(LogReport log, PrintWriter err) {
    this.log = log;
    this.err = err;
  }

  DailyReport report(List<Path> files) throws IOException {
    boolean found = false;
    for (Path file : files) {
      found |= read(file);
    }
    if (!found) {
      throw new IOException("There is nothing to report on");
    }
    if (brokenLines > COMPLAINTS_SHOWN) {
      err.println(brokenLines + " broken lines were skipped in all.");
    }
    log.advice().ifPresent(err::println);
    return log.report();
  }

  /** Tells whether the file had any link events. */
  private boolean read(Path file) throws IOException {
    boolean gzipped = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    boolean found = false;
    try (InputStream in = Files.newInputStream(file);
        var lines =
            RowLimit.lines(
                new InputStreamReader(gzipped ? new GZIPInputStream(in) : in, UTF_8),
                file.toString())) {
      long number = 1;
      for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
        try {
          found |= log.add(line);
        } catch (Refusal broken) {
          if (++brokenLines <= COMPLAINTS_SHOWN) {
            err.println(
                Terminal.safe(file + ", line " + number + " is skipped: " + broken.detail()));
          }
        }
        requireRoom();
      }
    } catch (ZipException | EOFException e) {
      throw new IOException(file + " is not a whole gzip file: " + e.getMessage(), e);
    }
    if (!found) {
      err.println(
          file
              + " has no link events. It must be UTF-8 text, or gzipped with a name that ends"
              + " in .gz.");
    }
    return found;
  }

  private void requireRoom() throws IOException {
    if (log.links() > MOST_LINKS) {
      throw new IOException(
          String.format(
              Locale.ROOT,
              "The day is over the limit of %,d links, which is %,d for each MB of Java's memory."
                  + " %s",
              MOST_LINKS,
              LINKS_PER_MEGABYTE,
              Heap.CURE));
    }
  }
}
