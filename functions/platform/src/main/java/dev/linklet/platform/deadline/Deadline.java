package dev.linklet.platform.deadline;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The time that the work on this thread has left. All its store calls share that one budget. */
public final class Deadline {
  /** Leaves room for the cache's time inside the 3 s in which a request must end. */
  public static final Duration REQUEST = Duration.ofMillis(2200);

  /** For batches, lists and reports; API Gateway gives up after 30 s. */
  public static final Duration LONG_REQUEST = Duration.ofSeconds(25);

  private static final Duration SHORTEST_ATTEMPT = Duration.ofMillis(900);

  /** How far all the work done {@link #aside} can put one deadline off. */
  private static final Duration MOST_ASIDE = Duration.ofMillis(600);

  /** What work done aside still gets after that: enough for a server that is well. */
  private static final Duration LEAST_ASIDE = Duration.ofMillis(150);

  private static final ThreadLocal<@Nullable Limit> LIMIT = new ThreadLocal<>();

  /** In {@link System#nanoTime}: when time is up, and how late work done aside can make that. */
  private record Limit(long end, long latest) {}

  private Deadline() {}

  /** Runs {@code work} within {@code budget}, or within an enclosing deadline if that is sooner. */
  public static <T> T within(Duration budget, Supplier<T> work) {
    Limit outer = LIMIT.get();
    long end = System.nanoTime() + budget.toNanos();
    LIMIT.set(
        outer != null && outer.end() - end < 0
            ? outer
            : new Limit(end, end + MOST_ASIDE.toNanos()));
    try {
      return work.get();
    } finally {
      LIMIT.set(outer);
    }
  }

  /**
   * Runs a cache call within a budget of its own, and gives the time that it took back to the
   * innermost deadline, so that a slow cache is not mistaken for a failed store. A request must
   * still end, so many slow calls get less.
   */
  public static <T> T aside(Duration budget, Supplier<T> work) {
    Limit outer = LIMIT.get();
    long start = System.nanoTime();
    long allowed =
        outer == null ? Long.MAX_VALUE : Math.max(outer.latest() - start, LEAST_ASIDE.toNanos());
    long end = start + Math.min(budget.toNanos(), allowed);
    LIMIT.set(new Limit(end, end));
    try {
      return work.get();
    } finally {
      long took = System.nanoTime() - start;
      LIMIT.set(
          outer == null
              ? null
              : new Limit(
                  outer.end() + Math.min(took, outer.latest() - outer.end()), outer.latest()));
    }
  }

  /**
   * Runs work that is slow on purpose without charging the innermost deadline for it, so that a
   * busy processor is not mistaken for a failed store. Enclosing deadlines keep running.
   */
  public static <T> T paused(Supplier<T> work) {
    Limit limit = LIMIT.get();
    long start = System.nanoTime();
    try {
      return work.get();
    } finally {
      if (limit != null) {
        long took = System.nanoTime() - start;
        LIMIT.set(new Limit(limit.end() + took, limit.latest() + took));
      }
    }
  }

  /** Runs work that may use up its time, and keeps some back for what must follow it. */
  public static <T> T keepingBack(Duration reserve, Supplier<T> work) {
    Duration remaining = remaining();
    return within(remaining.minus(Collections.min(List.of(reserve, remaining.dividedBy(2)))), work);
  }

  /** Work that has this thread's deadline, on whichever thread it runs. */
  static Runnable carriedTo(Runnable work) {
    Limit limit = LIMIT.get();
    return () -> {
      LIMIT.set(limit);
      try {
        work.run();
      } finally {
        LIMIT.remove();
      }
    };
  }

  /**
   * How long one attempt at a call may wait for its answer. A short request gives up early so that
   * it can try again; a long one reads pages that take their time.
   */
  public static Duration attempt() {
    Duration remaining = remaining();
    return Collections.max(List.of(SHORTEST_ATTEMPT, remaining.dividedBy(3)));
  }

  /** Whether somebody is waiting for the work on this thread. */
  public static boolean isSet() {
    return LIMIT.get() != null;
  }

  /** Negative once the deadline has passed. Outside any deadline, each call has its own budget. */
  public static Duration remaining() {
    Limit limit = LIMIT.get();
    return limit == null ? LONG_REQUEST : Duration.ofNanos(limit.end() - System.nanoTime());
  }
}
