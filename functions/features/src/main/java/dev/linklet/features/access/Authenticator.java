package dev.linklet.features.access;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.rate.RateCounters;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds out who is calling, and turns away those whom a route could only refuse.
 *
 * @param shareHolders recognises the tokens that are no API keys
 */
public record Authenticator(
    KnownKeys keys,
    Function<String, Optional<Actor>> shareHolders,
    AnonymousCreates anonymous,
    @Nullable String originSecret) {
  private static final String BEARER = "Bearer ";

  public Authenticator(
      Dependencies instance, KnownKeys keys, Function<String, Optional<Actor>> shareHolders) {
    this(
        keys,
        shareHolders,
        new AnonymousCreates(
            new RateCounters(instance.table()), instance.settings(), instance.clock()),
        instance.settings().originSecret());
  }

  public Actor admit(Request request, Route route) {
    Permission permission = route.permission();
    if (permission == null) {
      return route.checksOptionalKey()
          ? identify(request, route).orElse(Actor.ANONYMOUS)
          : Actor.ANONYMOUS;
    }
    Actor actor =
        identify(request, route)
            .or(() -> anonymous.admit(permission, () -> request.client(originSecret)))
            .orElseThrow(
                () ->
                    unauthorized("Send an API key as Authorization: Bearer KEY or X-Api-Key: KEY"));
    AccessPolicy.require(actor, permission);
    return actor;
  }

  /** Empty if the request has no key. A wrong key is refused. */
  private Optional<Actor> identify(Request request, Route route) {
    return key(request, route)
        .map(
            key ->
                keys.holderOf(
                        key, route.permission() != null && route.permission().needsCurrentKey())
                    .or(() -> shareHolders.apply(key))
                    .orElseThrow(() -> unauthorized("This API key is wrong or has been revoked")));
  }

  private static Optional<String> key(Request request, Route route) {
    String authorization = request.header("authorization");
    String key =
        authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
            ? authorization.substring(BEARER.length())
            : request.header("x-api-key");
    return key.isBlank()
        ? Optional.ofNullable(route.keyParameter()).flatMap(name -> request.query().text(name))
        : Optional.of(key.strip());
  }

  private static Refusal unauthorized(String detail) {
    return Refusal.of(Refusal.Reason.UNAUTHORIZED, detail);
  }
}
