package dev.linklet.redirect.routes;

import static dev.linklet.core.page.PageShell.escape;

import dev.linklet.core.link.Status;
import dev.linklet.core.page.PageShell;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.VisitToken;
import java.time.Instant;

/** The pages for one request, in its language. They hold no text from a link, and no script. */
final class Pages {
  private final Texts texts;
  private final PageShell shell;

  Pages(Request request, Settings settings) {
    this.texts = Texts.accepting(request.header("accept-language"));
    this.shell = new PageShell(settings, texts.language(), texts.get("link.support"));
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

  private Response page(int status, String name, String details) {
    return Response.html(
            status, shell.render(texts.get(name + ".title"), texts.get(name + ".text"), details))
        .with(shell.headers())
        .with("Vary", "Accept, Accept-Language");
  }

  private String text(String key) {
    return escape(texts.get(key));
  }
}
