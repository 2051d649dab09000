package dev.linklet.platform.table;

import dev.linklet.platform.deadline.Contention;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * The conditional writes of one request. A write that fails may have been applied, so the request
 * reads again before it gives up, and time is kept back for that read.
 */
public final class WriteAttempts {
  private static final Duration TIME_TO_READ = Duration.ofMillis(700);
  private static final int MOST_FAILURES = 2;

  private final List<StoreUnavailable> failures = new ArrayList<>();

  /** Empty unless the write is known to have been applied. */
  public <T> Optional<T> tryFor(Supplier<Optional<T>> write) {
    if (failures.size() == MOST_FAILURES) {
      throw failures.get(0);
    }
    try {
      return Deadline.keepingBack(TIME_TO_READ, write);
    } catch (StoreUnavailable maybeApplied) {
      failures.add(maybeApplied);
      return Optional.empty();
    }
  }

  /** False unless the write is known to have been applied. */
  public boolean tryTo(BooleanSupplier write) {
    return tryFor(() -> Optional.of(write.getAsBoolean())).orElse(false);
  }

  /** What to throw after the last round. */
  public RuntimeException giveUp(String what) {
    return failures.isEmpty() ? Contention.refusal(what) : failures.get(0);
  }
}
