package dev.linklet.platform.http;

import dev.linklet.platform.fault.Refusal;
import java.time.Duration;
import java.util.Optional;

/** The service's own cookies. They go only to its API, and no script can read them. */
public record Cookies(String baseUrl) {
  public static final String SESSION = "linklet_session";

  /** Ties a sign-in that is under way to the browser that began it. */
  public static final String SIGN_IN = "linklet_signin";

  /** A value of {@code Set-Cookie}. */
  public String set(String name, String value, Duration life) {
    return "%s=%s; Path=%s/api; Max-Age=%s; HttpOnly; SameSite=Lax%s"
        .formatted(
            name,
            value,
            baseUrl.substring(origin().length()),
            life.toSeconds(),
            baseUrl.startsWith("https:") ? "; Secure" : "");
  }

  public String clear(String name) {
    return set(name, "", Duration.ZERO);
  }

  /**
   * A browser sends a cookie whichever page asks, so only the service's own may change anything
   * with the session.
   */
  public Optional<String> sessionOf(Request request) {
    Optional<String> token =
        request.path().startsWith("/api/") ? request.cookie(SESSION) : Optional.empty();
    if (token.isPresent()
        && !request.method().matches("GET|HEAD")
        && !request
            .header("origin")
            .equalsIgnoreCase(
                origin().replaceFirst(baseUrl.startsWith("https:") ? ":443$" : ":80$", ""))) {
      throw Refusal.of(
          Refusal.Reason.FORBIDDEN,
          "A session can change things only from the service's own pages, at "
              + origin()
              + "; send a key instead");
    }
    return token;
  }

  private String origin() {
    return baseUrl.replaceFirst("(//[^/]*).*", "$1");
  }
}
