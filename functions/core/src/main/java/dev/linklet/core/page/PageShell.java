package dev.linklet.core.page;

import dev.linklet.core.settings.Settings;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Resources;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the pages for people outside the console share: one card, with the brand and no script. */
public record PageShell(Settings settings, String language, String supportLabel) {
  private static final String STYLE = Resources.read("/theme/theme.css");
  private static final String TEMPLATE =
      Resources.read("/theme/page.html").replace("<!-- style -->", "<style>" + STYLE + "</style>");

  /** No form-action: browsers would apply it to the redirect that answers the form. */
  private static final String POLICY =
      "default-src 'none'; img-src data:; base-uri 'none'; frame-ancestors 'none'; style-src"
          + " 'sha256-"
          + Base64.getEncoder().encodeToString(Digests.digest("SHA-256", STYLE))
          + "'";

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

  /** The headers that such a page is sent with. */
  public Map<String, String> headers() {
    return Map.of(
        "Content-Language",
        language,
        "Content-Security-Policy",
        POLICY,
        "Referrer-Policy",
        "no-referrer",
        "X-Robots-Tag",
        "noindex");
  }

  /** {@code details} is markup, and the rest is text. */
  public String render(String title, String text, String details) {
    return render(title, text, details, "");
  }

  /** {@code head} is markup too. */
  public String render(String title, String text, String details, String head) {
    Map<String, String> parts =
        Map.of(
            "language",
            language,
            "head",
            head,
            "brand",
            brand(),
            "title",
            escape(title),
            "text",
            escape(text),
            "details",
            details,
            "support",
            support());
    // One pass, so that braces within a part stay text.
    return PLACEHOLDER
        .matcher(TEMPLATE)
        .replaceAll(
            found -> Matcher.quoteReplacement(parts.getOrDefault(found.group(1), found.group())));
  }

  private String brand() {
    String name = settings.brandName();
    return name == null ? "" : "<header dir=\"auto\">%s</header>".formatted(escape(name));
  }

  private String support() {
    String url = settings.supportUrl();
    return url == null
        ? ""
        : "<footer><a href=\"%s\">%s</a></footer>".formatted(escape(url), escape(supportLabel));
  }

  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
