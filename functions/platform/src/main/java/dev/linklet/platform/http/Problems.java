package dev.linklet.platform.http;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Json;
import dev.linklet.platform.text.Values;
import org.jspecify.annotations.Nullable;

/** A refusal as an RFC 9457 problem. */
public final class Problems {
  public static final String CONTENT_TYPE = "application/problem+json";

  /** What all problems of one reason share. */
  public record Kind(int status, String title) {}

  private record Body(
      String type, String title, int status, String detail, @Nullable String field) {}

  private Problems() {}

  public static Kind kind(Refusal.Reason reason) {
    return switch (reason) {
      case INVALID_INPUT -> new Kind(400, "Invalid input");
      case UNAUTHORIZED -> new Kind(401, "A valid API key is needed");
      case FORBIDDEN -> new Kind(403, "Not allowed with this key");
      case HOST_NOT_ALLOWED -> new Kind(403, "Target host not allowed");
      case WRONG_PASSWORD -> new Kind(403, "Wrong password");
      case NOT_FOUND -> new Kind(404, "Not found");
      case METHOD_NOT_ALLOWED -> new Kind(405, "Method not allowed");
      case CODE_TAKEN -> new Kind(409, "Code taken");
      case EXTERNAL_ID_TAKEN -> new Kind(409, "External id taken");
      case LINK_DIFFERS -> new Kind(409, "The earlier link differs");
      case CAMPAIGN_NOT_EMPTY -> new Kind(409, "Campaign not empty");
      case WORKSPACE_NOT_EMPTY -> new Kind(409, "Workspace not empty");
      case ALREADY_EXISTS -> new Kind(409, "It exists already");
      case CONTENDED -> new Kind(409, "Other requests came between");
      case GONE -> new Kind(410, "Link no longer available");
      case CHANGED_MEANWHILE -> new Kind(412, "Changed meanwhile");
      case TOO_LARGE -> new Kind(413, "Body too large");
      case TOO_MUCH_WORK -> new Kind(422, "The question is too large");
      case RATE_LIMITED -> new Kind(429, "Too many requests");
      case INTERNAL_ERROR -> new Kind(500, "Internal error");
      case CODES_EXHAUSTED -> new Kind(503, "No free code");
      case MIGRATING -> new Kind(503, "A migration is under way");
      case UNFINISHED -> new Kind(503, "Not finished yet");
      case PROVIDER_UNAVAILABLE -> new Kind(503, "Signing in is not possible just now");
      case STORE_UNAVAILABLE -> new Kind(503, "Temporarily unavailable");
    };
  }

  public static String type(Refusal.Reason reason) {
    return "urn:linklet:problem:" + Values.spelling(reason);
  }

  public static Response response(Refusal refusal) {
    Kind kind = kind(refusal.reason());
    String body =
        Json.write(
            new Body(
                type(refusal.reason()),
                kind.title(),
                kind.status(),
                refusal.detail(),
                refusal.field()));
    return withAdvice(Response.of(kind.status(), CONTENT_TYPE, body), refusal);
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
