package dev.linklet.platform.fault;

import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.exception.SdkServiceException;

/** The store gave no usable answer in time. A write that ends this way may have been applied. */
public final class StoreUnavailable extends RuntimeException {
  /** What the store did. */
  public enum Kind {
    SILENT,
    /** It reported trouble that passes, such as throttling. */
    FAILING,
    /** It will refuse this call until someone mends a permission, the table or a bug. */
    REJECTING
  }

  private final Kind kind;

  public StoreUnavailable(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  /** For a failed call to an AWS service. */
  public static StoreUnavailable of(String service, SdkException failure) {
    Kind kind = Kind.SILENT;
    if (failure instanceof SdkServiceException answer) {
      boolean passing =
          answer.statusCode() >= 500
              || answer.isThrottlingException()
              || answer.isClockSkewException();
      kind = passing ? Kind.FAILING : Kind.REJECTING;
    }
    return new StoreUnavailable(kind, service + " failed: " + failure.getMessage(), failure);
  }

  public static StoreUnavailable silent(String message) {
    return new StoreUnavailable(Kind.SILENT, message, null);
  }

  /** Other writers won every round of a conditional write. */
  public static StoreUnavailable contended(String what) {
    return new StoreUnavailable(Kind.FAILING, what + " kept changing under this request", null);
  }

  public Kind kind() {
    return kind;
  }
}
