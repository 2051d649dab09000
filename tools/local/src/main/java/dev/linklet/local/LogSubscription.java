package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.local.server.Retried;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Feeds the spool to the clicks function, as a CloudWatch Logs subscription would. */
final class LogSubscription implements AutoCloseable {
  private static final int BATCH_BYTES = 16 << 20;

  private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
  private final Spool spool;
  private final ClicksHandler clicks;

  @SuppressWarnings("FutureReturnValueIgnored") // The tasks report their own failures.
  LogSubscription(LogFile log, Spool spool, ClicksHandler clicks) {
    this.spool = spool;
    this.clicks = clicks;
    timer.scheduleWithFixedDelay(
        new Retried("The log is not being read", timer, this::deliver),
        0,
        200,
        TimeUnit.MILLISECONDS);
    timer.scheduleWithFixedDelay(log::flush, 0, 200, TimeUnit.MILLISECONDS);
  }

  private void deliver() throws IOException {
    for (Path file : spool.pending()) {
      // A file that failed part-way is sent again whole: nothing is counted twice.
      deliverLines(file);
      Files.delete(file);
    }
  }

  /** Leaves out a half-written last line. */
  private void deliverLines(Path path) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      long position = 0;
      while (position < file.length()) {
        byte[] bytes = new byte[(int) Math.min(BATCH_BYTES, file.length() - position)];
        file.seek(position);
        file.readFully(bytes);
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] != '\n') {
          end--;
        }
        if (end > 0) {
          clicks.handleRequest(LogBatches.of(List.of(new String(bytes, 0, end, UTF_8))), null);
        }
        position += end > 0 ? end : bytes.length;
      }
    }
  }

  @Override
  public void close() throws InterruptedException {
    timer.shutdownNow();
    timer.awaitTermination(2, TimeUnit.SECONDS);
  }
}
