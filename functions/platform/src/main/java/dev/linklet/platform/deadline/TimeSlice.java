package dev.linklet.platform.deadline;

import java.time.Duration;

/** How long a request that does "what fits" goes on beginning new work. */
public final class TimeSlice {
  private final long endNanos;

  /** Ends sooner if the deadline would otherwise leave no time to finish what was begun. */
  public TimeSlice(Duration length) {
    Duration available = Deadline.remaining().minus(Deadline.REQUEST.multipliedBy(2));
    endNanos = System.nanoTime() + Math.min(length.toNanos(), available.toNanos());
  }

  public boolean isOver() {
    return System.nanoTime() - endNanos >= 0;
  }
}
