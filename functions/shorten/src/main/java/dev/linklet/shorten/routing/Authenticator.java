package dev.linklet.shorten.routing;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Request;
import dev.linklet.shorten.keys.AnonymousCreates;
import dev.linklet.shorten.keys.KnownKeys;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds out who is calling, and turns away those whom a route could only refuse. */
public record Authenticator(
    KnownKeys keys, AnonymousCreates anonymous, @Nullable String originSecret) {
  private static final String BEARER = "Bearer ";

  Caller admit(Request request, Route route) {
    Permission permission = route.permission();
    if (permission == null) {
      return route.options().identifies
          ? identify(request, route).orElse(Caller.ANONYMOUS)
          : Caller.ANONYMOUS;
    }
    Caller caller =
        identify(request, route)
            .or(() -> anonymous.admit(permission, () -> request.client(originSecret)))
            .orElseThrow(
                () ->
                    unauthorized("Send an API key as Authorization: Bearer KEY or X-Api-Key: KEY"));
    AccessPolicy.require(caller, permission);
    return caller;
  }

  /** Empty if the request has no key. A wrong key is refused. */
  private Optional<Caller> identify(Request request, Route route) {
    return key(request, route)
        .map(
            key ->
                keys.holderOf(
                        key, route.permission() != null && route.permission().needsCurrentKey())
                    .orElseThrow(() -> unauthorized("This API key is wrong or has been revoked")));
  }

  private static Optional<String> key(Request request, Route route) {
    String authorization = request.header("authorization");
    String key =
        authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
            ? authorization.substring(BEARER.length())
            : request.header("x-api-key");
    return key.isBlank()
        ? Optional.ofNullable(route.options().keyParameter)
            .flatMap(name -> request.query().text(name))
        : Optional.of(key.strip());
  }

  private static Refusal unauthorized(String detail) {
    return Refusal.of(Refusal.Reason.UNAUTHORIZED, detail);
  }
}
