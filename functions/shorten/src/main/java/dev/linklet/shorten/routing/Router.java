package dev.linklet.shorten.routing;

import dev.linklet.access.Caller;
import dev.linklet.code.Domains;
import dev.linklet.event.Failures;
import dev.linklet.event.Log;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Problems;
import dev.linklet.http.Request;
import dev.linklet.http.Response;
import dev.linklet.text.Seal;
import dev.linklet.text.Values;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Sends each request to its route, and turns whatever goes wrong into a problem. */
public record Router(
    List<Route> routes,
    Authenticator authenticator,
    Cors cors,
    Domains domains,
    Seal cursors,
    Log log) {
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

  private Response run(Route route, Request request, String parameter) {
    try {
      return Deadline.within(
          route.options().budget,
          () -> {
            Caller caller =
                Deadline.within(Deadline.REQUEST, () -> authenticator.admit(request, route));
            var call = new Call(request, route, caller, parameter, domains, cursors);
            if (route.takesNoQuery()) {
              Values.requireKnown(
                  call.ownQuery().values().keySet(),
                  route.namesLink() ? List.of(Route.DOMAIN) : List.of());
            }
            return route.action().apply(call);
          });
    } catch (RuntimeException e) {
      return route.options().errors.render(request, Failures.explain(e, log), e);
    }
  }
}
