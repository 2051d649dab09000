package dev.linklet.redirect.routes;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Status;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.Refusal.Reason;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.log.Failures;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.VisitToken;
import dev.linklet.redirect.visit.Visitor;
import dev.linklet.redirect.visit.Visits;
import java.util.Optional;
import java.util.Set;

/** {@code GET}, {@code HEAD} and {@code POST} on {@code /{code}} and {@code /s/{code}}. */
public record VisitRoute(Visits visits, Settings settings, Log log) {
  private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST");

  /** Link previewers obey this file, so it disallows nothing. */
  private static final String ROBOTS = "User-agent: *\nDisallow:\n";

  public Response answer(Request request) {
    if (!METHODS.contains(request.method())) {
      return Problems.methodNotAllowed("GET, HEAD, POST");
    }
    String path = request.path();
    if (path.equals("/robots.txt")) {
      return Response.of(200, "text/plain; charset=utf-8", ROBOTS);
    }
    // Programs ask for these by themselves, and would take the fallback page for the file.
    if (path.equals("/favicon.ico") || path.startsWith("/.well-known/")) {
      return Problems.response(notFound());
    }
    String rest = path.substring(path.startsWith("/s/") ? 3 : Math.min(1, path.length()));
    Optional<Code> code = Code.atStartOf(rest);
    if (code.filter(found -> found.text().equals("console")).isPresent()
        || (rest.isEmpty() && settings.fallbackUrl() == null)) {
      return redirect(request, settings.baseUrl() + "/console");
    }
    return code.filter(found -> !found.isReserved())
        .map(
            found ->
                visit(
                    request,
                    new LinkAddress(
                        settings.domains().visited(request.host(settings.originSecret())), found)))
        .orElseGet(() -> unknown(request));
  }

  private Response visit(Request request, LinkAddress address) {
    VisitToken token = new VisitToken(null);
    try {
      Visitor visitor = Visitors.of(request, settings);
      token = visitor.token();
      return Deadline.within(Deadline.REQUEST, () -> render(request, address, visitor));
    } catch (RuntimeException e) {
      return refuse(request, token, Failures.explain(e, log));
    }
  }

  private Response render(Request request, LinkAddress address, Visitor visitor) {
    Outcome outcome = visits.visit(address, visitor);
    VisitToken token = visitor.token();
    if (outcome instanceof Outcome.Redirect to) {
      return redirect(request, to.location());
    }
    if (outcome instanceof Outcome.Closed closed) {
      return closed(request, closed);
    }
    return switch ((Outcome.Stop) outcome) {
      case NOT_FOUND ->
          new QrCodes(visits, settings.domains())
              .answer(request, address)
              .orElseGet(() -> unknown(request));
      case PREFETCH_DECLINED -> Response.empty(403);
      case ASK_CONFIRMATION -> new Pages(request, settings).button(token);
      case ASK_PASSWORD -> new Pages(request, settings).password(token);
      case WRONG_PASSWORD ->
          refuse(request, token, Refusal.of(Reason.WRONG_PASSWORD, "password", "is wrong"));
    };
  }

  private Response unknown(Request request) {
    return settings.fallbackUrl() == null
        ? refuse(request, new VisitToken(null), notFound())
        : redirect(request, settings.fallbackUrl());
  }

  private Response closed(Request request, Outcome.Closed link) {
    if (settings.fallbackUrl() != null) {
      return redirect(request, settings.fallbackUrl());
    }
    Refusal refusal =
        link.status() == Status.SCHEDULED
            ? Refusal.of(Reason.NOT_FOUND, "This link does not start until " + link.startsAt())
            : Refusal.of(Reason.GONE, Texts.english().summary(Values.spelling(link.status())));
    return wantsPage(request)
        ? new Pages(request, settings).closed(refusal.reason(), link)
        : Problems.response(refusal);
  }

  private Response redirect(Request request, String location) {
    Response response = Response.redirect(request.method().equals("POST") ? 303 : 302, location);
    return settings.hideReferrer() ? response.with("Referrer-Policy", "no-referrer") : response;
  }

  private Response refuse(Request request, VisitToken token, Refusal refusal) {
    return wantsPage(request)
        ? Problems.withAdvice(
            new Pages(request, settings).explaining(refusal.reason(), token), refusal)
        : Problems.response(refusal);
  }

  private static boolean wantsPage(Request request) {
    return request.header("accept").contains("text/html");
  }

  private static Refusal notFound() {
    return Refusal.of(Reason.NOT_FOUND, "There is no link at this address");
  }
}
