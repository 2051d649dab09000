package dev.linklet.platform.deadline;

import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Keeps requests from waiting on a failed server: after a failure, one call in each pause tries it.
 */
public final class CircuitBreaker {
  private static final long PAUSE_MILLIS = 2000;
  private static final long CLOSED = 0;

  private final InstantSource clock;
  private final AtomicLong nextTryMillis = new AtomicLong(CLOSED);

  public CircuitBreaker(InstantSource clock) {
    this.clock = clock;
  }

  public boolean allows() {
    long nextTry = nextTryMillis.get();
    if (nextTry == CLOSED) {
      return true;
    }
    long now = clock.millis();
    return now >= nextTry && nextTryMillis.compareAndSet(nextTry, now + PAUSE_MILLIS);
  }

  public boolean isOpen() {
    return nextTryMillis.get() != CLOSED;
  }

  public void open() {
    nextTryMillis.set(clock.millis() + PAUSE_MILLIS);
  }

  public void close() {
    nextTryMillis.set(CLOSED);
  }
}
