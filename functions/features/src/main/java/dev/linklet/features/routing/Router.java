package dev.linklet.features.routing;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Domains;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.log.Failures;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sends each request to its route, and turns whatever goes wrong into a problem. Each workspace has
 * the same routes, over stores that are bound to it, and a request runs on those of its actor's
 * workspace.
 */
public final class Router {
  /** Tells who sent a request, or refuses it. */
  public interface Gate {
    /** {@code workspace} is the name of the one that the request asks for, if any. */
    Actor admit(Request request, Route route, @Nullable String workspace);
  }

  private final Map<Workspace, List<Route>> bound = new ConcurrentHashMap<>();
  private final Function<Workspace, List<Route>> routesIn;
  private final List<Route> routes;
  private final Gate gate;
  private final Cors cors;
  private final Domains domains;
  private final Seal cursors;
  private final Log log;

  public Router(Function<Workspace, List<Route>> routesIn, Gate gate, Settings settings, Log log) {
    this.routesIn = routesIn;
    this.routes = bound.computeIfAbsent(Workspace.DEFAULT, routesIn);
    this.gate = gate;
    this.cors = new Cors(settings.corsOrigins());
    this.domains = settings.domains();
    this.cursors = settings.cursorSeal();
    this.log = log;
  }

  public List<Route> routes() {
    return routes;
  }

  public Response answer(Request request) {
    return cors.around(request, () -> dispatch(request));
  }

  private Response dispatch(Request request) {
    String path =
        request.path().startsWith("/api/") && request.path().endsWith("/")
            ? request.path().substring(0, request.path().length() - 1)
            : request.path();
    var allowed = new StringJoiner(", ");
    for (Route route : routes) {
      Optional<String> parameter = route.match(path);
      if (parameter.isPresent() && route.takes(request.method())) {
        return run(route, request, parameter.get());
      }
      parameter.ifPresent(_match -> allowed.add(route.method()));
    }
    return allowed.length() > 0
        ? Problems.methodNotAllowed(allowed.toString())
        : Problems.response(
            Refusal.of(
                Refusal.Reason.NOT_FOUND,
                "There is no such route; /api/v1/openapi.json lists them"
                    + (path.startsWith("/api/v1/links/")
                        ? ". A / in a code is written : here"
                        : "")));
  }

  private static @Nullable String workspaceAsked(Route route, Request request, String parameter) {
    String header = request.header(Route.WORKSPACE.toLowerCase(Locale.ROOT)).strip();
    return route.hasWorkspaceInPath() ? parameter : header.isEmpty() ? null : header;
  }

  private Response run(Route route, Request request, String parameter) {
    try {
      return Deadline.within(
          route.options().budget,
          () -> {
            Actor actor =
                Deadline.within(
                    Deadline.REQUEST,
                    () -> gate.admit(request, route, workspaceAsked(route, request, parameter)));
            var call = new Call(request, route, actor, parameter, domains, cursors);
            if (route.takesNoQuery()) {
              Values.requireKnown(
                  call.ownQuery().values().keySet(),
                  route.namesLink() ? List.of(Route.DOMAIN) : List.of());
            }
            return bound
                .computeIfAbsent(actor.workspace(), routesIn)
                .get(routes.indexOf(route))
                .action()
                .apply(call);
          });
    } catch (RuntimeException e) {
      return route.options().errors.render(request, Failures.explain(e, log), e);
    }
  }
}
