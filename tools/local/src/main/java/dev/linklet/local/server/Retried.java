package dev.linklet.local.server;

import java.io.IOException;
import java.util.concurrent.ExecutorService;

/** Work that a timer repeats. A failure is told once, however long it lasts. */
public final class Retried implements Runnable {
  /** One try. */
  public interface Work {
    void run() throws IOException;
  }

  private final String problem;
  private final ExecutorService timer;
  private final Work work;
  private boolean failing;

  public Retried(String problem, ExecutorService timer, Work work) {
    this.problem = problem;
    this.timer = timer;
    this.work = work;
  }

  @Override
  public void run() {
    try {
      work.run();
      failing = false;
    } catch (IOException | RuntimeException | LinkageError e) {
      if (!timer.isShutdown() && !failing) {
        System.err.println(problem + "; will try again: " + e.getMessage());
      }
      failing = true;
    }
  }
}
