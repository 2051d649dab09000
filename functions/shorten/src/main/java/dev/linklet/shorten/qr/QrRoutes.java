package dev.linklet.shorten.qr;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.link.QrQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Link;
import dev.linklet.core.qr.QrImage;
import dev.linklet.core.qr.QrStyle;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.workspaces.Logos;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import io.nayuki.qrcodegen.QrCode;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The route that draws a link's QR code. */
public record QrRoutes(LinkReader reader, Logos logos) {
  private static final Pattern COLOR = Pattern.compile("#?(\\p{XDigit}{3}|\\p{XDigit}{6})");

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/links/{code}/qr", Permission.READ_LINKS)
            .slow()
            .named(
                "getQrCode",
                "The short URL as a QR code. If the link will expire, the header Linklet-Expires-At"
                    + " says when")
            .query(QrQuery.class)
            .answers(200, "The image", "image/svg+xml")
            .answers(200, "The image", "image/png")
            .to(this::draw));
  }

  private Response draw(Call call) {
    QrQuery query = call.query(QrQuery.class);
    Link link = reader.visible(call.actor(), call.address()).requireLink();
    String text =
        call.domains().shortUrl(link.address())
            + (query.track() ? "?" + LinkEvent.Source.SCAN_PARAMETER : "");
    QrStyle style = style(query, link.workspace());
    Response image =
        query.format() == QrQuery.Format.PNG
            ? png(text, style, requireNonNullElse(query.size(), QrImage.PNG_SIZE))
            : svg(text, style, query.size());
    Instant end = link.options().expiresAt();
    return end == null
        ? image
        : image
            .with("Linklet-Expires-At", end.toString())
            .with(
                "Linklet-Notice",
                "This code stops working at "
                    + end
                    + ". Before you print it, set the link's type to permanent.");
  }

  private static Response png(String text, QrStyle style, int size) {
    return Response.binary(200, "image/png", ScanCheck.passing(text, style, size).png(size));
  }

  private static Response svg(String text, QrStyle style, @Nullable Integer size) {
    int side = new QrImage(text, style).svgSide(size);
    return Response.of(200, "image/svg+xml", ScanCheck.passing(text, style, side).svg(size));
  }

  private QrStyle style(QrQuery query, Workspace workspace) {
    QrQuery.Level level =
        requireNonNullElse(
            query.errorCorrection(), query.logo() ? QrQuery.Level.H : QrQuery.Level.M);
    if (query.logo() && level.compareTo(QrQuery.Level.Q) < 0) {
      throw Refusal.invalid(
          "errorCorrection", "must be Q or H with a logo, which hides a part of the code");
    }
    return new QrStyle(
        rgb("color", query.color(), QrStyle.PLAIN.color()),
        rgb("background", query.background(), QrStyle.PLAIN.background()),
        switch (level) {
          case L -> QrCode.Ecc.LOW;
          case M -> QrCode.Ecc.MEDIUM;
          case Q -> QrCode.Ecc.QUARTILE;
          case H -> QrCode.Ecc.HIGH;
        },
        query.logo()
            ? logos
                .read(workspace)
                .orElseThrow(
                    () ->
                        Refusal.invalid(
                            "logo", "is not set for this workspace; its admins can add one"))
            : null,
        QrStyle.BEST_MASK);
  }

  private static int rgb(String field, @Nullable String text, int otherwise) {
    if (text == null) {
      return otherwise;
    }
    Matcher color = COLOR.matcher(text.strip());
    if (!color.matches()) {
      throw Refusal.invalid(field, "must be a colour in hex, such as 1a2b6c");
    }
    String digits = color.group(1);
    return Integer.parseInt(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits, 16);
  }
}
