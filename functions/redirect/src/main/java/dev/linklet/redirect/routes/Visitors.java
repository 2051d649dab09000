package dev.linklet.redirect.routes;

import static java.util.stream.Collectors.joining;

import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.settings.Settings;
import dev.linklet.core.target.FurtherPath;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.VisitToken;
import dev.linklet.redirect.visit.Visitor;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Visitor} from a request. */
final class Visitors {

  private static final int LONGEST_HOST = 253;
  private static final Pattern COUNTRY = Pattern.compile("[A-Z]{2}");

  private static final Pattern LATER_RANGE = Pattern.compile("(?i)bytes= *(?:0*+\\d++)?-");

  private Visitors() {}

  static Visitor of(Request request, Settings settings) {
    Visitor.Intent intent =
        switch (request.method()) {
          case "HEAD" -> Visitor.Intent.PEEK;
          case "POST" -> Visitor.Intent.CONFIRM;
          default -> Visitor.Intent.OPEN;
        };
    RequestFields form = intent == Visitor.Intent.CONFIRM ? request.fields() : RequestFields.NONE;
    String agent = request.header("user-agent");
    String range = request.header("range");
    String query = withoutScanMark(request.rawQuery());
    String country = request.viewerHeader("cloudfront-viewer-country", settings.originSecret());
    var source =
        new LinkEvent.Source(
            referrerHost(request.header("referer")),
            agent.isEmpty() ? null : Values.cut(agent, LinkEvent.Source.LONGEST_TEXT),
            !country.isEmpty() && COUNTRY.matcher(country).matches() ? country : null,
            null,
            query.length() < request.rawQuery().length(),
            isPrefetch(request),
            !range.isEmpty() && LATER_RANGE.matcher(range).lookingAt());
    return new Visitor(
        intent,
        FurtherPath.NONE,
        query,
        form.text("password").orElse(null),
        new VisitToken(form.text("visit").orElse(null)),
        () -> request.client(settings.originSecret()),
        request.header("accept-language"),
        source);
  }

  private static String withoutScanMark(String query) {
    return query.contains(LinkEvent.Source.SCAN_PARAMETER)
        ? Stream.of(query.split("&", -1))
            .filter(pair -> !pair.equals(LinkEvent.Source.SCAN_PARAMETER))
            .collect(joining("&"))
        : query;
  }

  /** These headers are sent only with requests that no person made. */
  private static boolean isPrefetch(Request request) {
    return !request.header("sec-purpose").isEmpty()
        || !request.header("purpose").isEmpty()
        || !request.header("x-purpose").isEmpty()
        || !request.header("x-moz").isEmpty();
  }

  /** A pattern would take a sixth of a hot redirect's time. */
  static @Nullable String referrerHost(String referer) {
    int colon = referer.indexOf(':');
    if (!referer.startsWith("://", colon) || referer.indexOf('/') < colon) {
      return null;
    }
    int start = colon + 3;
    int end = start;
    for (; end < referer.length() && "/?#".indexOf(referer.charAt(end)) < 0; end++) {
      if (referer.charAt(end) == '@') {
        start = end + 1;
      }
    }
    int port = referer.indexOf(':', start);
    String host = referer.substring(start, port < 0 ? end : Math.min(port, end));
    return Values.isAscii(host, LONGEST_HOST, "_.-") ? host.toLowerCase(Locale.ROOT) : null;
  }
}
