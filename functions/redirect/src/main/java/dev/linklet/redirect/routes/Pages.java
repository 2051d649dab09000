package dev.linklet.redirect.routes;

import dev.linklet.core.link.Status;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Resources;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.VisitToken;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pages for one request, in its language. They hold no text from a link, and no script. */
final class Pages {
  private static final String STYLE = Resources.read("/theme/theme.css");
  private static final String TEMPLATE =
      Resources.read("/pages/page.html").replace("<!-- style -->", "<style>" + STYLE + "</style>");

  /** No form-action: browsers would apply it to the redirect that answers the form. */
  private static final String POLICY =
      "default-src 'none'; img-src data:; base-uri 'none'; frame-ancestors 'none'; style-src"
          + " 'sha256-"
          + Base64.getEncoder().encodeToString(Digests.digest("SHA-256", STYLE))
          + "'";

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  private final Texts texts;
  private final Settings settings;

  Pages(Request request, Settings settings) {
    this.texts = Texts.accepting(request.header("accept-language"));
    this.settings = settings;
  }

  Response button(VisitToken token) {
    String note = "<p class=\"note\">%s</p>".formatted(text("ready.note"));
    return page(200, "ready", form(token, "", "button.open") + note);
  }

  Response password(VisitToken token) {
    return page(200, "password", passwordForm(token));
  }

  Response closed(Refusal.Reason reason, Outcome.Closed link) {
    Instant start = link.status() == Status.SCHEDULED ? link.startsAt() : null;
    String time =
        start == null
            ? ""
            : "<time datetime=\"%s\">%s</time>".formatted(start, escape(texts.time(start)));
    return page(Problems.kind(reason).status(), Values.spelling(link.status()), time);
  }

  Response explaining(Refusal.Reason reason, VisitToken token) {
    int status = Problems.kind(reason).status();
    return switch (reason) {
      case NOT_FOUND -> page(status, "unknown", "");
      case WRONG_PASSWORD -> page(status, "wrong-password", passwordForm(token));
      case RATE_LIMITED -> page(status, "rate-limited", "");
      case STORE_UNAVAILABLE, INTERNAL_ERROR ->
          page(status, "unavailable", form(token, "", "button.retry"));
      default -> page(status, "failed", "");
    };
  }

  private String passwordForm(VisitToken token) {
    String field =
        """
        <label>%s <input type="password" name="password" autocomplete="current-password" required autofocus></label>
        """
            .formatted(text("label.password"));
    return form(token, field, "button.open");
  }

  private String form(VisitToken token, String fields, String buttonKey) {
    return """
    <form method="post">
    <input type="hidden" name="visit" value="%s">
    %s<button class="primary">%s</button>
    </form>\
    """
        .formatted(escape(token.text()), fields, text(buttonKey));
  }

  private String brand() {
    String name = settings.brandName();
    return name == null ? "" : "<header dir=\"auto\">%s</header>".formatted(escape(name));
  }

  private String support() {
    String url = settings.supportUrl();
    return url == null
        ? ""
        : "<footer><a href=\"%s\">%s</a></footer>".formatted(escape(url), text("link.support"));
  }

  private Response page(int status, String name, String details) {
    Map<String, String> parts =
        Map.of(
            "language", texts.language(),
            "brand", brand(),
            "title", text(name + ".title"),
            "text", text(name + ".text"),
            "details", details,
            "support", support());
    // One pass, so that braces within a part stay text.
    String html =
        PLACEHOLDER
            .matcher(TEMPLATE)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(parts.getOrDefault(found.group(1), found.group())));
    return Response.of(status, "text/html; charset=utf-8", html)
        .with("Content-Language", texts.language())
        .with("Vary", "Accept, Accept-Language")
        .with("Content-Security-Policy", POLICY)
        .with("Referrer-Policy", "no-referrer")
        .with("X-Robots-Tag", "noindex");
  }

  private String text(String key) {
    return escape(texts.get(key));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
