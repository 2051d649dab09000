package dev.linklet.local.insights;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.local.server.Retried;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.queue.TextQueue;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The insights function, with its queue and its schedule. All its files lie in one folder. */
public final class LocalInsights implements AutoCloseable {
  /** A batch of this many characters, a few dozen links' worth, shows that more is coming. */
  private static final int BUSY = 8 << 10;

  /**
   * How long messages gather on a busy service, as they do on AWS, since much of a batch's cost is
   * fixed. It runs from a batch's start. A message that failed is not tried again sooner either.
   */
  private static final Duration GATHERING = Duration.ofSeconds(3);

  private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
  private final FolderQueue queue;
  private final InsightsHandler handler;

  public LocalInsights(Dependencies dependencies, Path folder) {
    this.queue = new FolderQueue(folder.resolve("waiting-clicks"));
    this.handler =
        new InsightsHandler(
            dependencies,
            new FolderObjects(folder.resolve("click-files")),
            folder.resolve("engine"));
  }

  public TextQueue queue() {
    return queue;
  }

  public InsightsHandler handler() {
    return handler;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The tasks report their own failures.
  public void start() {
    timer.execute(new Retried("The engine for statistics did not start", timer, handler::warmUp));
    timer.scheduleWithFixedDelay(
        new Retried("Clicks are not being counted", timer, this::deliver),
        0,
        200,
        TimeUnit.MILLISECONDS);
    timer.scheduleWithFixedDelay(
        new Retried("The click files are not being kept up", timer, handler::keepUp),
        0,
        5,
        TimeUnit.SECONDS);
  }

  private void deliver() {
    long next = System.nanoTime() + GATHERING.toNanos();
    Map<String, String> batch = queue.receive();
    if (!batch.isEmpty()) {
      Set<String> kept = handler.take(batch);
      batch.keySet().stream().filter(id -> !kept.contains(id)).forEach(queue::delete);
      if (!kept.isEmpty() || batch.values().stream().mapToInt(String::length).sum() >= BUSY) {
        LockSupport.parkNanos(next - System.nanoTime());
      }
    }
  }

  @Override
  public void close() throws InterruptedException {
    timer.shutdownNow();
    timer.awaitTermination(2, TimeUnit.SECONDS);
    handler.close();
  }
}
