package dev.linklet.redirect.routes;

import dev.linklet.fault.Refusal;
import dev.linklet.http.Problems;
import dev.linklet.http.Response;
import dev.linklet.redirect.visit.VisitToken;
import dev.linklet.resource.Resources;
import dev.linklet.text.Digests;
import java.util.Base64;

/** The pages that visitors see. They hold no text from a link, and no script. */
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

  private static final String PASSWORD_FIELD =
      """
      <label>Password <input type="password" name="password" autocomplete="current-password" required autofocus></label>
      """;

  private Pages() {}

  static Response button(VisitToken token) {
    return page(
        200,
        "Your link is ready",
        "Press the button to open it. Some links work only once.",
        form(token, "", "Open link"));
  }

  static Response password(VisitToken token) {
    return page(
        200,
        "This link needs a password",
        "Enter the password that came with it.",
        form(token, PASSWORD_FIELD, "Open link"));
  }

  static Response explaining(Refusal.Reason reason, VisitToken token) {
    int status = Problems.kind(reason).status();
    return switch (reason) {
      case NOT_FOUND ->
          page(
              status,
              "Link not found",
              "Check the address: capital and small letters matter. The link may also have been"
                  + " removed, or may not have started yet.",
              "");
      case GONE ->
          page(
              status,
              "This link is no longer available",
              "It has expired or has been used up. Ask the sender for a new one.",
              "");
      case WRONG_PASSWORD ->
          page(
              status,
              "That password is wrong",
              "Check it and try again.",
              form(token, PASSWORD_FIELD, "Open link"));
      case RATE_LIMITED -> page(status, "Too many wrong passwords", "Try again in 15 minutes.", "");
      case STORE_UNAVAILABLE, INTERNAL_ERROR ->
          page(
              status,
              "Please try again in a moment",
              "The link cannot be looked up just now.",
              form(token, "", "Try again"));
      default -> page(status, "That did not work", "Go back and open the link again.", "");
    };
  }

  private static String form(VisitToken token, String fields, String button) {
    return """
    <form method="post">
    <input type="hidden" name="visit" value="%s">
    %s<button class="primary">%s</button>
    </form>\
    """
        .formatted(escape(token.text()), fields, button);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static Response page(int status, String title, String text, String form) {
    String html =
        TEMPLATE.replace("{title}", title).replace("{text}", text).replace("{form}", form);
    return Response.of(status, "text/html; charset=utf-8", html)
        .with("Content-Security-Policy", POLICY)
        .with("Referrer-Policy", "no-referrer")
        .with("X-Robots-Tag", "noindex");
  }
}
