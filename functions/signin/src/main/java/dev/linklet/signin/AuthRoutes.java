package dev.linklet.signin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.json.Doc;
import dev.linklet.core.page.PageShell;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.people.Session;
import dev.linklet.features.people.SignIns;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Cookies;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.settings.Setting;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Seal;
import java.net.URI;
import java.net.URLEncoder;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The routes on {@code /auth}: OpenID Connect's code flow, and the end of a session. */
final class AuthRoutes {
  static final String CALLBACK = "/api/v1/auth/callback";

  private static final String LOGIN = "/api/v1/auth/login";
  private static final Pattern CONSOLE = Pattern.compile("/console/?(#[!-~]{0,1000})?");

  /** The query that begins a sign-in. */
  record LoginQuery(
      @Doc("Where in the console to go on, such as /console#/keys.") @Nullable String returnTo,
      @Doc("Set by the service when it sends the browser on to its main address.") boolean moved) {}

  private final Optional<Provider> provider;
  private final SignIns signIns;
  private final Settings settings;
  private final Cookies cookies;
  private final Seal seal;
  private final InstantSource clock;

  AuthRoutes(Optional<Provider> provider, SignIns signIns, Settings settings, InstantSource clock) {
    this.provider = provider;
    this.signIns = signIns;
    this.settings = settings;
    this.cookies = new Cookies(settings.baseUrl());
    this.seal = new Seal(settings.signingSecret(), "sign-in");
    this.clock = clock;
  }

  List<Route> routes() {
    return List.of(
        Route.of("GET", LOGIN, null)
            .slow()
            .errors(this::explain)
            .named("signIn", "Send a browser to the provider")
            .query(LoginQuery.class)
            .answers(302, "On to the provider")
            .to(this::login),
        Route.of("GET", CALLBACK, null)
            .slow()
            .errors(this::explain)
            .named("finishSignIn", "Where the provider sends the browser back to")
            .answers(302, "On to the console, with the session's cookie")
            .to(this::callback),
        Route.of("POST", "/api/v1/auth/logout", null)
            .named("signOut", "End the browser's session")
            .answers(204, "Ended")
            .to(this::logout));
  }

  private Response login(Call call) {
    LoginQuery query = call.query(LoginQuery.class);
    Attempt attempt = Attempt.begin(view(query.returnTo()), clock.instant());
    String destination = provider().authorizationUrl(attempt);
    // The browser comes back to the main address, and would bring no cookie from another.
    String host = call.request().host(settings.originSecret());
    if (!query.moved()
        && !host.isEmpty()
        && !host.equalsIgnoreCase(URI.create(settings.baseUrl()).getAuthority())) {
      return Response.redirect(
          302,
          settings.baseUrl()
              + LOGIN
              + "?moved=true&returnTo="
              + URLEncoder.encode("/console" + attempt.view(), UTF_8));
    }
    return Response.redirect(302, destination)
        .withCookies(cookies.set(Cookies.SIGN_IN, attempt.sealed(seal), Attempt.LIFE));
  }

  private String view(@Nullable String returnTo) {
    String path = requireNonNullElse(returnTo, "/console");
    Matcher console =
        CONSOLE.matcher(
            path.startsWith(settings.baseUrl())
                ? path.substring(settings.baseUrl().length())
                : path);
    if (!console.matches()) {
      throw Refusal.invalid(
          "returnTo", "must be an address in this service's console, such as /console#/keys");
    }
    return requireNonNullElse(console.group(1), "");
  }

  private Response callback(Call call) {
    Provider known = provider();
    RequestFields answer = call.request().query();
    Attempt attempt =
        call.request()
            .cookie(Cookies.SIGN_IN)
            .flatMap(kept -> Attempt.open(kept, seal, clock.instant()))
            .filter(begun -> Digests.same(begun.state(), answer.text("state").orElse("")))
            .orElseThrow(
                () ->
                    Refusal.of(
                        Refusal.Reason.INVALID_INPUT,
                        "This sign-in was not begun in this browser, took too long, or is over"
                            + " already. Begin again"));
    Claims claims = known.finish(attempt, answer);
    String token =
        signIns
            .begin(claims.identity())
            .orElseThrow(() -> Refusal.of(Refusal.Reason.FORBIDDEN, claims.whomToAsk()));
    return Response.redirect(302, settings.baseUrl() + "/console" + attempt.view())
        .withCookies(
            cookies.set(Cookies.SESSION, token, Session.LIFE), cookies.clear(Cookies.SIGN_IN));
  }

  private Response logout(Call call) {
    Optional<String> token = cookies.sessionOf(call.request());
    token.ifPresent(signIns::end);
    // Another site's request brings no cookie, and must not be able to clear it.
    return token.isEmpty()
        ? Response.empty(204)
        : Response.empty(204).withCookies(cookies.clear(Cookies.SESSION));
  }

  private Provider provider() {
    return provider.orElseThrow(
        () ->
            Refusal.of(
                Refusal.Reason.NOT_FOUND,
                "This service takes only API keys, since "
                    + Setting.OIDC_ISSUER.variable()
                    + " is not set"));
  }

  private Response explain(Request request, Refusal refusal, RuntimeException cause) {
    if (!request.header("accept").contains("text/html")) {
      return Problems.response(refusal);
    }
    var shell = new PageShell(settings, "en", "Get help");
    String ways =
        "<p><a href=\"%1$s%2$s\">Try again</a> or <a href=\"%1$s/console\">go to the console</a>.</p>"
            .formatted(PageShell.escape(settings.baseUrl()), LOGIN);
    return Problems.withAdvice(
        Response.html(
                Problems.kind(refusal.reason()).status(),
                shell.render("You are not signed in", refusal.detail() + ".", ways))
            .with(shell.headers()),
        refusal);
  }
}
