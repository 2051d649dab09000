package dev.linklet.redirect.routes;

import dev.linklet.core.code.Code;
import dev.linklet.core.code.Domains;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.code.QrImage;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.http.RequestFields;
import dev.linklet.platform.http.Response;
import dev.linklet.redirect.visit.Visits;
import java.util.Optional;

/** {@code /CODE/qr-code}, which Shlink serves and so printed material may name. */
record QrCodes(Visits visits, Domains domains) {
  private static final String SUFFIX = "/qr-code";
  private static final int DEFAULT_SIZE = 300;
  private static final int LARGEST = 1000;

  /** For an address that has no link itself. Empty unless it is that of an open link's QR code. */
  Optional<Response> answer(Request request, LinkAddress address) {
    String path = address.code().text();
    if (!path.endsWith(SUFFIX) || request.method().equals("POST")) {
      return Optional.empty();
    }
    return Code.parse(path.substring(0, path.length() - SUFFIX.length()))
        .flatMap(code -> visits.openLinkAt(new LinkAddress(address.domain(), code)))
        .map(link -> render(new QrImage(domains.shortUrl(link)), request.query()));
  }

  /** As in Shlink, a parameter that makes no sense still gives an image. */
  private static Response render(QrImage image, RequestFields query) {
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
