package dev.linklet.redirect.routes;

import dev.linklet.code.Code;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.Failures;
import dev.linklet.event.Log;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.Refusal.Reason;
import dev.linklet.http.Problems;
import dev.linklet.http.Request;
import dev.linklet.http.Response;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.Visits;
import dev.linklet.settings.Settings;
import java.util.Optional;
import java.util.Set;

/** {@code GET}, {@code HEAD} and {@code POST} on {@code /{code}} and {@code /s/{code}}. */
public record VisitRoute(Visits visits, Settings settings, Log log) {
  /** What a sentence leaves behind a link. */
  private static final String TRAILING = "/.,;:!)]>";

  private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST");

  public Response answer(Request request) {
    if (!METHODS.contains(request.method())) {
      return Problems.methodNotAllowed("GET, HEAD, POST");
    }
    String name = name(request.path());
    if (name.equals("console") || (name.isEmpty() && settings.fallbackUrl() == null)) {
      return redirect(request, settings.baseUrl() + "/console");
    }
    try {
      Optional<Code> code = Code.parse(name).filter(parsed -> !parsed.isReserved());
      return render(
          request,
          code.isEmpty()
              ? Outcome.Stop.NOT_FOUND
              : Deadline.within(
                  Deadline.REQUEST,
                  () -> visits.visit(LinkAddress.of(code.get()), Visitors.of(request, settings))));
    } catch (RuntimeException e) {
      return refuse(request, Failures.explain(e, log));
    }
  }

  private static String name(String path) {
    int start = path.startsWith("/s/") ? 3 : Math.min(1, path.length());
    int end = path.length();
    while (end > start && TRAILING.indexOf(path.charAt(end - 1)) >= 0) {
      end--;
    }
    return path.substring(start, end);
  }

  private Response render(Request request, Outcome outcome) {
    if (outcome instanceof Outcome.Redirect to) {
      return redirect(request, to.location());
    }
    return switch ((Outcome.Stop) outcome) {
      case NOT_FOUND ->
          dead(request, Refusal.of(Reason.NOT_FOUND, "There is no link at this address"));
      case GONE ->
          dead(request, Refusal.of(Reason.GONE, "This link has expired or has been used up"));
      case ASK_CONFIRMATION -> Pages.button();
      case ASK_PASSWORD -> Pages.password();
      case WRONG_PASSWORD ->
          refuse(request, Refusal.of(Reason.WRONG_PASSWORD, "password", "is wrong"));
    };
  }

  private Response dead(Request request, Refusal refusal) {
    return settings.fallbackUrl() == null
        ? refuse(request, refusal)
        : redirect(request, settings.fallbackUrl());
  }

  private Response redirect(Request request, String location) {
    Response response = Response.redirect(request.method().equals("POST") ? 303 : 302, location);
    return settings.hideReferrer() ? response.with("Referrer-Policy", "no-referrer") : response;
  }

  private static Response refuse(Request request, Refusal refusal) {
    return request.header("accept").contains("text/html")
        ? Problems.withAdvice(Pages.explaining(refusal.reason()), refusal)
        : Problems.response(refusal);
  }
}
