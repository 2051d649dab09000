package dev.linklet.features.callers;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.routing.Route;
import dev.linklet.features.routing.Router;
import dev.linklet.features.workspaces.KnownWorkspaces;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Cookies;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.rate.RateCounters;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds out who is calling and in which workspace, and turns away those whom a route could only
 * refuse.
 *
 * @param shareHolders recognises the tokens that are no API keys
 */
public record Authenticator(
    Directory directory,
    Function<String, Optional<Actor>> shareHolders,
    AnonymousCreates anonymous,
    Settings settings)
    implements Router.Gate {
  private static final String BEARER = "Bearer ";

  /**
   * The console's {@code Authorization} while it relies on its cookie, so that it is never taken
   * for anonymous.
   */
  private static final String SESSION = "Session";

  public Authenticator(
      Dependencies instance, Directory directory, Function<String, Optional<Actor>> shareHolders) {
    this(
        directory,
        shareHolders,
        new AnonymousCreates(
            new RateCounters(instance.table()), instance.settings(), instance.clock()),
        instance.settings());
  }

  @Override
  public Actor admit(Request request, Route route, @Nullable String workspace) {
    Permission permission = route.permission();
    if (permission == null && !route.checksOptionalKey()) {
      return Actor.ANONYMOUS;
    }
    Caller caller =
        identify(request, route, workspace, permission != null && permission.needsCurrentRights())
            .orElseGet(
                () ->
                    Caller.of(
                        permission == null ? Actor.ANONYMOUS : withoutKey(request, permission)));
    Actor actor =
        directory
            .enter(caller, workspace)
            .orElseThrow(
                () ->
                    caller.serviceAdmin().isPresent() && route.hasWorkspaceInPath()
                        ? KnownWorkspaces.notFound()
                        : Refusal.of(
                            Refusal.Reason.FORBIDDEN,
                            Route.WORKSPACE,
                            "names no workspace that you may enter"));
    if (permission != null) {
      AccessPolicy.require(actor, permission);
    }
    return actor;
  }

  /** Empty if the request has neither a key nor a session that works. A wrong key is refused. */
  Optional<Caller> identify(
      Request request, Route route, @Nullable String workspace, boolean current) {
    return key(request, route)
        .map(
            key ->
                directory
                    .holderOf(key, current)
                    .or(() -> shareHolders.apply(key).map(Caller::of))
                    .orElseThrow(() -> unauthorized("This API key is wrong or has been revoked")))
        .or(
            () ->
                session(request)
                    .flatMap(
                        token ->
                            directory.signedIn(
                                token, workspace, current || route.permission() == null)))
        .or(
            () -> {
              if (request.header("authorization").equalsIgnoreCase(SESSION)) {
                throw sessionEnded();
              }
              return Optional.empty();
            });
  }

  private Actor withoutKey(Request request, Permission permission) {
    if (session(request).isPresent()) {
      throw sessionEnded();
    }
    return anonymous
        .admit(permission, () -> request.client(settings.originSecret()))
        .orElseThrow(
            () -> unauthorized("Send an API key as Authorization: Bearer KEY or X-Api-Key: KEY"));
  }

  private Optional<String> session(Request request) {
    return settings.signIn() == null
        ? Optional.empty()
        : new Cookies(settings.baseUrl()).sessionOf(request);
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

  private static Refusal sessionEnded() {
    return unauthorized("Your session has ended; sign in again");
  }

  private static Refusal unauthorized(String detail) {
    return Refusal.of(Refusal.Reason.UNAUTHORIZED, detail);
  }
}
