package dev.linklet.fault;

import org.jspecify.annotations.Nullable;

/** The store gave no usable answer in time. A write that ends this way may have been applied. */
public final class StoreUnavailable extends RuntimeException {
  private final boolean answered;

  public StoreUnavailable(String message, boolean answered, @Nullable Throwable cause) {
    super(message, cause);
    this.answered = answered;
  }

  /** Other writers won every round of a conditional write. */
  public static StoreUnavailable contended(String what) {
    return new StoreUnavailable(what + " kept changing under this request", true, null);
  }

  /** Whether the store was reached and reported a failure, as opposed to being silent. */
  public boolean answered() {
    return answered;
  }
}
