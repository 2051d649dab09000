package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Takes the place of CloudWatch Logs. Each line goes to the spool, from which clicks are counted,
 * and to a copy that people may read, rotate or delete. A failed write never fails a request.
 */
final class LogFile implements Consumer<String>, AutoCloseable {
  private final Spool spool;
  private final LineAppender copy;
  private final Set<String> reported = new HashSet<>();

  LogFile(Path file, Spool spool) {
    this.spool = spool;
    this.copy = new LineAppender(file);
    appendToCopy(new byte[0]);
  }

  @Override
  public synchronized void accept(String line) {
    byte[] bytes = (line + "\n").getBytes(UTF_8);
    try {
      spool.append(bytes);
    } catch (IOException e) {
      reportOnce("Clicks can't be saved, and are lost while this lasts", e);
    }
    appendToCopy(bytes);
  }

  /** Lets go of a copy that may have been renamed or deleted. */
  synchronized void reopen() {
    try {
      copy.release();
    } catch (IOException e) {
      reportOnce("The log can't be written", e);
    }
  }

  private void appendToCopy(byte[] bytes) {
    try {
      copy.append(bytes);
    } catch (IOException e) {
      reportOnce("The log can't be written", e);
    }
  }

  private void reportOnce(String problem, IOException cause) {
    if (reported.add(problem)) {
      System.err.println(problem + ": " + cause.getMessage());
    }
  }

  @Override
  public synchronized void close() throws IOException {
    spool.release();
    copy.release();
  }
}
