package dev.linklet.local.server;

/** A local server that a {@link Supervisor} can watch. */
public interface Server extends AutoCloseable {
  boolean isRunning();

  /** Also frees what a dead server still holds. It may be called twice. */
  @Override
  void close();
}
