package dev.linklet.redirect.routes;

import static dev.linklet.core.page.PageShell.escape;
import static java.util.Objects.requireNonNullElse;

import dev.linklet.core.link.Status;
import dev.linklet.core.option.Card;
import dev.linklet.core.page.PageShell;
import dev.linklet.core.settings.Settings;
import dev.linklet.core.target.Target;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.Outcome;
import dev.linklet.redirect.visit.VisitToken;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The pages for one request, in its language. They hold no script. */
final class Pages {
  private final Texts texts;
  private final PageShell shell;

  Pages(Request request, Settings settings) {
    this.texts = Texts.accepting(request.header("accept-language"));
    this.shell = new PageShell(settings, texts.language(), texts.get("link.support"));
  }

  /** A card takes the place of the page's own words. */
  Response asking(Outcome.Ask ask, VisitToken token) {
    String name = ask.password() ? "password" : "ready";
    String form =
        ask.password()
            ? passwordForm(token)
            : form(token, "", "button.open")
                + "<p class=\"note\">%s</p>".formatted(text("ready.note"));
    Card card = ask.card();
    if (card == null) {
      return page(200, name, form);
    }
    return html(
        200,
        shell.render(
            requireNonNullElse(card.title(), texts.get(name + ".title")),
            requireNonNullElse(card.description(), texts.get(name + ".text")),
            form,
            openGraph(card)));
  }

  /** The way on is through the short URL, so that it counts as a click. */
  Response target(Target target, String shortUrl) {
    return page(
        200,
        "target",
        "<p><code>%s</code></p>\n<p><a class=\"button primary\" href=\"%s\">%s</a></p>"
            .formatted(escape(target.text()), escape(shortUrl), text("button.open")));
  }

  private static String openGraph(Card card) {
    return tag("property=\"og:type\"", "website")
        + tag("property=\"og:title\"", card.title())
        + tag("property=\"og:description\"", card.description())
        + tag("property=\"og:image\"", card.image())
        + tag("name=\"twitter:card\"", card.image() == null ? "summary" : "summary_large_image");
  }

  private static String tag(String name, @Nullable String content) {
    return content == null ? "" : "<meta %s content=\"%s\">\n".formatted(name, escape(content));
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
    return html(
        status, shell.render(texts.get(name + ".title"), texts.get(name + ".text"), details));
  }

  private Response html(int status, String page) {
    return Response.html(status, page)
        .with(shell.headers())
        .with("Vary", "Accept, Accept-Language");
  }

  private String text(String key) {
    return escape(texts.get(key));
  }
}
