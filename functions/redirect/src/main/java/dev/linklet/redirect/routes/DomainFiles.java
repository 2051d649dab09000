package dev.linklet.redirect.routes;

import dev.linklet.core.domain.DomainSettings;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Response;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The files that programs ask a domain for by themselves. They never get the fallback page, which
 * they would take for the file.
 */
record DomainFiles(KnownDomains domains) {
  /** Link previewers obey this file, so it disallows nothing. */
  private static final String ROBOTS = "User-agent: *\nDisallow:\n";

  static boolean has(String path) {
    return path.equals("/robots.txt")
        || path.equals("/favicon.ico")
        || path.startsWith("/.well-known/");
  }

  Response answer(String path, @Nullable String domain) {
    return switch (path) {
      case "/robots.txt" -> Response.of(200, "text/plain; charset=utf-8", ROBOTS);
      case "/.well-known/apple-app-site-association" ->
          json(domain, DomainSettings::appleAppSiteAssociation);
      case "/.well-known/assetlinks.json" -> json(domain, DomainSettings::assetLinks);
      default -> missing();
    };
  }

  /** A false 404 would make phones forget the app. */
  private Response json(@Nullable String domain, Function<DomainSettings, @Nullable String> file) {
    return domains
        .of(domain)
        .map(
            settings ->
                Optional.ofNullable(file.apply(settings))
                    .map(text -> Response.json(200, text))
                    .orElseGet(DomainFiles::missing))
        .orElseGet(
            () ->
                Problems.response(
                    Refusal.forNow(
                        Refusal.Reason.STORE_UNAVAILABLE,
                        Duration.ofSeconds(2),
                        "This file cannot be looked up just now")));
  }

  private static Response missing() {
    return Problems.response(
        Refusal.of(Refusal.Reason.NOT_FOUND, "There is no link at this address"));
  }
}
