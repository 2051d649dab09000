package dev.linklet.local.server;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Keeps a server running: one that dies is started again, as often as it takes. */
public final class Supervisor<T extends Server> implements AutoCloseable {
  private static final long CHECK_MILLIS = 500;

  /** Ctrl-C reaches the servers too, and they must then stay stopped. */
  private static volatile boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> exiting = true));
  }

  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final String name;
  private final Supplier<T> startAgain;
  private volatile T server;
  private boolean failing;

  /** {@code startAgain} must give a server on the same address and data as {@code server}. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  public Supervisor(String name, T server, Supplier<T> startAgain) {
    this.name = name;
    this.server = server;
    this.startAgain = startAgain;
    timer.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
  }

  public T server() {
    return server;
  }

  private synchronized void check() {
    if (server.isRunning() || exiting || timer.isShutdown()) {
      return;
    }
    try {
      server.close();
      server = startAgain.get();
      failing = false;
      System.err.println(name + " had stopped, and was started again.");
    } catch (RuntimeException e) {
      if (!failing) {
        System.err.println(
            name + " has stopped and does not start; will try again: " + e.getMessage());
      }
      failing = true;
    }
  }

  @Override
  public synchronized void close() {
    timer.shutdown();
    server.close();
  }
}
