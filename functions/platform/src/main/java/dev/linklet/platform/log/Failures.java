package dev.linklet.platform.log;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.StoreUnavailable;
import java.time.Duration;

/**
 * Turns every failure into what a caller may be told, which is nothing of the service's insides.
 */
public final class Failures {
  private Failures() {}

  /** A fault also goes to the log. */
  public static Refusal explain(RuntimeException failure, Log log) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof StoreUnavailable store
        && store.kind() != StoreUnavailable.Kind.REJECTING) {
      log.fault(Metric.STORE_ERROR, failure);
      return tryAgain("The link store cannot be reached; try again in a moment");
    }
    log.fault(Metric.INTERNAL_ERROR, failure);
    return Refusal.of(
        Refusal.Reason.INTERNAL_ERROR, "Something went wrong; the service's log has the cause");
  }

  public static Refusal tryAgain(String detail) {
    return Refusal.forNow(Refusal.Reason.STORE_UNAVAILABLE, Duration.ofSeconds(2), detail);
  }
}
