package dev.linklet.redirect.routes;

import dev.linklet.core.qr.QrImage;
import dev.linklet.core.settings.Settings;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.http.Response;
import dev.linklet.redirect.visit.AskedPath;
import dev.linklet.redirect.visit.Visitor;
import dev.linklet.redirect.visit.Visits;
import java.util.Optional;

/**
 * What anybody may see of an open link without visiting it: its target at {@code /CODE+}, and its
 * QR code at {@code /CODE/qr-code}, which Shlink serves and so printed material may name.
 */
record LinkViews(Visits visits, Settings settings) {
  private static final int DEFAULT_SIZE = 300;
  private static final int LARGEST = 1000;

  /** For a path that has no link itself. */
  Optional<Response> answer(Request request, AskedPath asked, Visitor visitor) {
    if (request.method().equals("POST")) {
      return Optional.empty();
    }
    return asked
        .without("+")
        .flatMap(visits::openLinkAt)
        .flatMap(
            link ->
                visits
                    .targetFor(link, visitor)
                    .map(target -> new Pages(request, settings).target(target, shortUrl(link))))
        .or(
            () ->
                asked
                    .without("/qr-code")
                    .flatMap(visits::openLinkAt)
                    .map(link -> qrCode(new QrImage(shortUrl(link)), request.query())));
  }

  private String shortUrl(Visits.OpenLink link) {
    return settings.domains().shortUrl(link.address());
  }

  /** As in Shlink, a parameter that makes no sense still gives an image. */
  private static Response qrCode(QrImage image, RequestFields query) {
    int asked =
        query.values().get("size") instanceof String text && text.matches("\\d{1,9}")
            ? Integer.parseInt(text)
            : DEFAULT_SIZE;
    int size = Math.max(image.smallestSize(), Math.min(asked, LARGEST));
    return "svg".equals(query.values().get("format"))
        ? Response.of(200, "image/svg+xml", image.svg(size))
        : Response.binary(200, "image/png", image.png(size));
  }
}
