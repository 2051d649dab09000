package dev.linklet.fault;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A request that Linklet will not carry out. The message is written for the caller to read. */
public final class Refusal extends RuntimeException {
  /** Each name is published as a problem type, so none may change. */
  public enum Reason {
    INVALID_INPUT(400, "Invalid input"),
    UNAUTHORIZED(401, "A valid API key is needed"),
    FORBIDDEN(403, "Not allowed with this key"),
    HOST_NOT_ALLOWED(403, "Target host not allowed"),
    WRONG_PASSWORD(403, "Wrong password"),
    NOT_FOUND(404, "Not found"),
    METHOD_NOT_ALLOWED(405, "Method not allowed"),
    CODE_TAKEN(409, "Code taken"),
    GONE(410, "Link no longer available"),
    TOO_LARGE(413, "Body too large"),
    RATE_LIMITED(429, "Too many requests"),
    INTERNAL_ERROR(500, "Internal error"),
    CODES_EXHAUSTED(503, "No free code"),
    STORE_UNAVAILABLE(503, "Temporarily unavailable");

    private final int status;
    private final String title;

    Reason(int status, String title) {
      this.status = status;
      this.title = title;
    }

    public int status() {
      return status;
    }

    public String title() {
      return title;
    }
  }

  private final Reason reason;
  private final @Nullable String field;
  private final @Nullable Duration retryAfter;

  private Refusal(
      Reason reason, @Nullable String field, @Nullable Duration retryAfter, String detail) {
    super(detail, null, false, false);
    this.reason = reason;
    this.field = field;
    this.retryAfter = retryAfter;
  }

  public static Refusal of(Reason reason, String detail) {
    return new Refusal(reason, null, null, detail);
  }

  /** Blames one field. The message is the field's name followed by {@code complaint}. */
  public static Refusal of(Reason reason, String field, String complaint) {
    return new Refusal(reason, field, null, field + " " + complaint);
  }

  public static Refusal invalid(String field, String complaint) {
    return of(Reason.INVALID_INPUT, field, complaint);
  }

  public static Refusal forNow(Reason reason, Duration retryAfter, String detail) {
    return new Refusal(reason, null, retryAfter, detail);
  }

  public Reason reason() {
    return reason;
  }

  public String detail() {
    return requireNonNull(getMessage());
  }

  public @Nullable String field() {
    return field;
  }

  public @Nullable Duration retryAfter() {
    return retryAfter;
  }
}
