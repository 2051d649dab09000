package dev.linklet.platform.fault;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A request that Linklet will not carry out. The message is written for the caller to read. */
public final class Refusal extends RuntimeException {
  /** Each name is published as a problem type, so none may change. */
  public enum Reason {
    INVALID_INPUT,
    UNAUTHORIZED,
    FORBIDDEN,
    HOST_NOT_ALLOWED,
    WRONG_PASSWORD,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    CODE_TAKEN,
    EXTERNAL_ID_TAKEN,
    LINK_DIFFERS,
    CAMPAIGN_NOT_EMPTY,
    WORKSPACE_NOT_EMPTY,
    ALREADY_EXISTS,
    CONTENDED,
    GONE,
    CHANGED_MEANWHILE,
    TOO_LARGE,
    TOO_MUCH_WORK,
    RATE_LIMITED,
    INTERNAL_ERROR,
    CODES_EXHAUSTED,
    MIGRATING,
    UNFINISHED,
    PROVIDER_UNAVAILABLE,
    STORE_UNAVAILABLE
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

  public static Refusal missing(String field) {
    return invalid(field, "is required");
  }

  public static Refusal forNow(Reason reason, Duration retryAfter, String detail) {
    return new Refusal(reason, null, retryAfter, detail);
  }

  /** The same complaint about another field, with {@code subject} in place of the field's name. */
  public Refusal blaming(String other, String subject) {
    return field == null
        ? this
        : new Refusal(reason, other, retryAfter, subject + detail().substring(field.length()));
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
