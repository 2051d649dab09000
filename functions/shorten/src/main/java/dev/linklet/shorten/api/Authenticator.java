package dev.linklet.shorten.api;

import dev.linklet.access.Caller;
import dev.linklet.access.RateCounters;
import dev.linklet.access.RateLimit;
import dev.linklet.access.Scope;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Request;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.keys.Keys;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Finds out who is calling, and whether a route lets them in. */
public final class Authenticator {
  private static final String BEARER = "Bearer ";

  private final Keys keys;
  private final Settings settings;
  private final RateLimit anonymousCreates;

  public Authenticator(Keys keys, RateCounters counters, Settings settings) {
    this.keys = keys;
    this.settings = settings;
    this.anonymousCreates =
        new RateLimit(counters, "create", settings.anonymousPerMinute(), Duration.ofMinutes(1));
  }

  Caller admit(Request request, Route.Access access, Instant now) {
    return switch (access) {
      case PUBLIC -> Caller.ANONYMOUS;
      case CREATE ->
          settings.anonymous() && key(request).isEmpty()
              ? admitAnonymous(request, now)
              : admit(request, Scope.WRITE);
      case READ -> admit(request, Scope.READ);
      case WRITE -> admit(request, Scope.WRITE);
      case ADMIN -> admit(request, Scope.ADMIN);
    };
  }

  /** Empty if the request has no key. A wrong key is refused. */
  Optional<Caller> identify(Request request) {
    return key(request)
        .map(
            key ->
                keys.holderOf(key)
                    .orElseThrow(
                        () ->
                            Refusal.of(
                                Refusal.Reason.UNAUTHORIZED,
                                "This API key is wrong or has been revoked")));
  }

  private Caller admit(Request request, Scope needed) {
    Caller caller =
        identify(request)
            .orElseThrow(
                () ->
                    Refusal.of(
                        Refusal.Reason.UNAUTHORIZED,
                        "Send an API key as Authorization: Bearer KEY or X-Api-Key: KEY"));
    caller.mustHave(needed);
    return caller;
  }

  private Caller admitAnonymous(Request request, Instant now) {
    if (!anonymousCreates.take(request.client(settings.originSecret()), now)) {
      throw anonymousCreates.refusal(
          now,
          "Without a key, an address can make "
              + settings.anonymousPerMinute()
              + " links a minute; wait, or send a key");
    }
    return Caller.ANONYMOUS;
  }

  /**
   * Queries end up in logs and histories, so only the routes for older clients take a key there.
   */
  private static Optional<String> key(Request request) {
    String authorization = request.header("authorization");
    String key =
        authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
            ? authorization.substring(BEARER.length())
            : request.header("x-api-key");
    if (!key.isBlank()) {
      return Optional.of(key.strip());
    }
    return request.path().startsWith("/api/") ? Optional.empty() : request.query().text("key");
  }
}
