package dev.linklet.http;

import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.json.JsonObject;
import dev.linklet.text.Values;
import java.time.Duration;

/**
 * Turns every failure into an RFC 9457 problem, and shows callers nothing of the service's insides.
 */
public final class Problems {
  private Problems() {}

  /** What to tell the caller about a failure. A fault goes to the log. */
  public static Refusal explain(RuntimeException failure, Log log) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof StoreUnavailable) {
      log.fault(Metric.STORE_ERROR, failure);
      return Refusal.forNow(
          Refusal.Reason.STORE_UNAVAILABLE,
          Duration.ofSeconds(2),
          "The link store cannot be reached; try again in a moment");
    }
    log.fault(Metric.INTERNAL_ERROR, failure);
    return Refusal.of(
        Refusal.Reason.INTERNAL_ERROR, "Something went wrong; the service's log has the cause");
  }

  public static JsonObject json(Refusal refusal) {
    Refusal.Reason reason = refusal.reason();
    return new JsonObject()
        .with("type", "urn:linklet:problem:" + Values.spelling(reason))
        .with("title", reason.title())
        .with("status", reason.status())
        .with("detail", refusal.detail())
        .withPresent("field", refusal.field());
  }

  public static Response response(Refusal refusal) {
    return withAdvice(
        Response.of(
            refusal.reason().status(), "application/problem+json", json(refusal).toString()),
        refusal);
  }

  /** Adds the headers that tell a client what to do next. */
  public static Response withAdvice(Response response, Refusal refusal) {
    if (refusal.retryAfter() != null) {
      return response.with("Retry-After", Long.toString(refusal.retryAfter().toSeconds()));
    }
    return refusal.reason() == Refusal.Reason.UNAUTHORIZED
        ? response.with("WWW-Authenticate", "Bearer")
        : response;
  }

  public static Response methodNotAllowed(String allowed) {
    return response(Refusal.of(Refusal.Reason.METHOD_NOT_ALLOWED, "This address takes " + allowed))
        .with("Allow", allowed);
  }
}
