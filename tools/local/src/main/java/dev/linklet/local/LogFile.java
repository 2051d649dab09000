package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Takes the place of CloudWatch Logs. Each line goes at once to the spool, from which clicks are
 * counted, and soon to a copy that people may read, rotate or delete. A failed write never fails a
 * request.
 */
final class LogFile implements Consumer<String>, AutoCloseable {
  private static final int BUFFER_BYTES = 1 << 16;

  private final Spool spool;
  private final LineAppender copy;
  private final ByteArrayOutputStream uncopied = new ByteArrayOutputStream();
  private final Set<String> reported = new HashSet<>();

  LogFile(Path file, Spool spool) {
    this.spool = spool;
    this.copy = new LineAppender(file);
    writeCopy();
  }

  @Override
  public synchronized void accept(String line) {
    byte[] bytes = (line + "\n").getBytes(UTF_8);
    try {
      spool.append(bytes);
    } catch (IOException e) {
      reportOnce("Clicks can't be saved, and are lost while this lasts", e);
    }
    uncopied.writeBytes(bytes);
    if (uncopied.size() >= BUFFER_BYTES) {
      writeCopy();
    }
  }

  /** Brings the copy up to date, and lets go of it, since it may be renamed or deleted. */
  synchronized void flush() {
    if (uncopied.size() > 0) {
      writeCopy();
    }
    try {
      copy.release();
    } catch (IOException e) {
      reportOnce("The log can't be written", e);
    }
  }

  private void writeCopy() {
    try {
      copy.append(uncopied.toByteArray());
    } catch (IOException e) {
      reportOnce("The log can't be written", e);
    }
    uncopied.reset();
  }

  private void reportOnce(String problem, IOException cause) {
    if (reported.add(problem)) {
      System.err.println(problem + ": " + cause.getMessage());
    }
  }

  @Override
  public synchronized void close() throws IOException {
    flush();
    spool.release();
  }
}
