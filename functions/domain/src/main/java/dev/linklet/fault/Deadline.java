package dev.linklet.fault;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The time that the work on this thread has left. All its store calls share that one budget. */
public final class Deadline {
  /** Leaves room for a last cache call inside the 3 s in which a request must end. */
  public static final Duration REQUEST = Duration.ofMillis(2200);

  /** For batches, lists and reports; API Gateway gives up after 30 s. */
  public static final Duration LONG_REQUEST = Duration.ofSeconds(25);

  private static final Duration SHORTEST_ATTEMPT = Duration.ofMillis(900);

  private static final ThreadLocal<@Nullable Long> END_NANOS = new ThreadLocal<>();

  private Deadline() {}

  /** Runs {@code work} within {@code budget}, or within an enclosing deadline if that is sooner. */
  public static <T> T within(Duration budget, Supplier<T> work) {
    Long outer = END_NANOS.get();
    long end = System.nanoTime() + budget.toNanos();
    END_NANOS.set(outer != null && outer - end < 0 ? outer : Long.valueOf(end));
    try {
      return work.get();
    } finally {
      END_NANOS.set(outer);
    }
  }

  /**
   * Runs work that is slow on purpose without charging the innermost deadline for it, so that a
   * busy processor is not mistaken for a failed store. Enclosing deadlines keep running.
   */
  public static <T> T paused(Supplier<T> work) {
    Long end = END_NANOS.get();
    long start = System.nanoTime();
    try {
      return work.get();
    } finally {
      if (end != null) {
        END_NANOS.set(end + (System.nanoTime() - start));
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
    Long end = END_NANOS.get();
    return () -> {
      END_NANOS.set(end);
      try {
        work.run();
      } finally {
        END_NANOS.remove();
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

  /** Negative once the deadline has passed. Outside any deadline, each call has its own budget. */
  public static Duration remaining() {
    Long end = END_NANOS.get();
    return end == null ? LONG_REQUEST : Duration.ofNanos(end - System.nanoTime());
  }
}
