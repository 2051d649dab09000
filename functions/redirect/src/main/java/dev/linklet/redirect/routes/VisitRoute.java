package dev.linklet.redirect.routes;

import dev.linklet.core.code.Code;
import dev.linklet.core.domain.DomainSettings;
import dev.linklet.core.link.Status;
import dev.linklet.core.option.RedirectStatus;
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
import dev.linklet.redirect.visit.AskedPath;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.VisitToken;
import dev.linklet.redirect.visit.Visitor;
import dev.linklet.redirect.visit.Visits;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@code GET}, {@code HEAD} and {@code POST} on {@code /{code}} and {@code /s/{code}}. */
public record VisitRoute(Visits visits, KnownDomains domains, Settings settings, Log log) {
  private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST");

  /**
   * Without this, browsers keep a permanent redirect for ever, and an edit would never reach them.
   */
  private static final String FOR_AN_HOUR = "private, max-age=3600";

  public Response answer(Request request) {
    if (!METHODS.contains(request.method())) {
      return Problems.methodNotAllowed("GET, HEAD, POST");
    }
    String path = request.path();
    if (DomainFiles.has(path)) {
      return new DomainFiles(domains).answer(path, domainOf(request));
    }
    String rest = path.substring(path.startsWith("/s/") ? 3 : Math.min(1, path.length()));
    if (rest.isEmpty()) {
      return redirect(request, instead(request, DomainSettings::homeUrl).orElseGet(this::console));
    }
    if (rest.startsWith("console") && Code.atStartOf(rest).equals(Code.parse("console"))) {
      return redirect(request, console());
    }
    return visit(request, AskedPath.of(domainOf(request), rest));
  }

  private Response visit(Request request, AskedPath asked) {
    VisitToken token = new VisitToken(null);
    try {
      Visitor visitor = Visitors.of(request, settings);
      token = visitor.token();
      return Deadline.within(Deadline.REQUEST, () -> find(request, asked, visitor));
    } catch (RuntimeException e) {
      return refuse(request, token, Failures.explain(e, log));
    }
  }

  /** A link that has the whole path as its code comes before every other meaning of the path. */
  private Response find(Request request, AskedPath asked, Visitor visitor) {
    Outcome outcome = visits.visit(asked, visitor);
    if (outcome != Outcome.Stop.NOT_FOUND) {
      return render(request, outcome, visitor.token());
    }
    return new LinkViews(visits, settings)
        .answer(request, asked, visitor)
        .orElseGet(() -> render(request, visits.forward(asked, visitor), visitor.token()));
  }

  private Response render(Request request, Outcome outcome, VisitToken token) {
    if (outcome instanceof Outcome.Redirect to) {
      return redirect(request, to.location(), to.status());
    }
    if (outcome instanceof Outcome.Closed closed) {
      return closed(request, closed);
    }
    if (outcome instanceof Outcome.Ask ask) {
      return new Pages(request, settings).asking(ask, token);
    }
    return switch ((Outcome.Stop) outcome) {
      case NOT_FOUND -> unknown(request);
      case PREFETCH_DECLINED -> Response.empty(403);
      case WRONG_PASSWORD ->
          refuse(request, token, Refusal.of(Reason.WRONG_PASSWORD, "password", "is wrong"));
    };
  }

  private Response unknown(Request request) {
    return instead(request, DomainSettings::notFoundUrl)
        .map(url -> redirect(request, url))
        .orElseGet(
            () ->
                refuse(
                    request,
                    new VisitToken(null),
                    Refusal.of(Reason.NOT_FOUND, "There is no link at this address")));
  }

  /** The domain's own address for the case, or else the service's fallback. */
  private Optional<String> instead(
      Request request, Function<DomainSettings, @Nullable String> setting) {
    return domains
        .of(domainOf(request))
        .map(setting)
        .or(() -> Optional.ofNullable(settings.fallbackUrl()));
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
    return redirect(request, location, RedirectStatus.FOUND);
  }

  /** A form always gets 303, since a 307 or 308 would send its password on to the target. */
  private Response redirect(Request request, String location, RedirectStatus status) {
    boolean form = request.method().equals("POST");
    Response response = Response.redirect(form ? 303 : status.code(), location);
    if (status.isPermanent() && !form) {
      response = response.with("Cache-Control", FOR_AN_HOUR);
    }
    return settings.hideReferrer() ? response.with("Referrer-Policy", "no-referrer") : response;
  }

  private Response refuse(Request request, VisitToken token, Refusal refusal) {
    return wantsPage(request)
        ? Problems.withAdvice(
            new Pages(request, settings).explaining(refusal.reason(), token), refusal)
        : Problems.response(refusal);
  }

  private @Nullable String domainOf(Request request) {
    return settings.domains().visited(request.host(settings.originSecret()));
  }

  private String console() {
    return settings.baseUrl() + "/console";
  }

  private static boolean wantsPage(Request request) {
    return request.header("accept").contains("text/html");
  }
}
