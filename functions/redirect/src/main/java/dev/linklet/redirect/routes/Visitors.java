package dev.linklet.redirect.routes;

import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.text.Values;
import dev.linklet.redirect.visit.VisitToken;
import dev.linklet.redirect.visit.Visitor;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Visitor} from a request. */
final class Visitors {

  private static final Pattern REFERRER_HOST =
      Pattern.compile("[a-zA-Z][\\w+.-]*://(?:[^/?#@]*@)?([\\w.-]{1,253})(?=[:/?#]|$)");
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
    String country = request.viewerHeader("cloudfront-viewer-country", settings.originSecret());
    var source =
        new LinkEvent.Source(
            referrerHost(request.header("referer")),
            agent.isEmpty() ? null : Values.cut(agent, LinkEvent.Source.LONGEST_TEXT),
            COUNTRY.matcher(country).matches() ? country : null,
            null,
            isPrefetch(request),
            LATER_RANGE.matcher(request.header("range")).lookingAt());
    return new Visitor(
        intent,
        request.rawQuery(),
        form.text("password").orElse(null),
        new VisitToken(form.text("visit").orElse(null)),
        () -> request.client(settings.originSecret()),
        request.header("accept-language"),
        source);
  }

  /** These headers are sent only with requests that no person made. */
  private static boolean isPrefetch(Request request) {
    return !request.header("sec-purpose").isEmpty()
        || !request.header("purpose").isEmpty()
        || !request.header("x-purpose").isEmpty()
        || !request.header("x-moz").isEmpty();
  }

  private static @Nullable String referrerHost(String referer) {
    Matcher url = REFERRER_HOST.matcher(referer);
    return url.lookingAt() ? url.group(1).toLowerCase(Locale.ROOT) : null;
  }
}
