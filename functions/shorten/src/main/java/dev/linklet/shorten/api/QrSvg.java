package dev.linklet.shorten.api;

import io.nayuki.qrcodegen.QrCode;

/** A QR code as SVG, black on white so that it scans on any background. */
final class QrSvg {
  /** The quiet zone that the standard asks for, in modules. */
  private static final int MARGIN = 4;

  private QrSvg() {}

  static String of(String text) {
    QrCode qr = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    var path = new StringBuilder();
    for (int y = 0; y < qr.size; y++) {
      for (int x = 0; x < qr.size; x++) {
        if (qr.getModule(x, y)) {
          path.append("M").append(x + MARGIN).append(' ').append(y + MARGIN).append("h1v1h-1z");
        }
      }
    }
    int size = qr.size + 2 * MARGIN;
    return """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" width="%2$s" height="%2$s" shape-rendering="crispEdges">
    <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%3$s"/></svg>
    """
        .formatted(size, size * 10, path);
  }
}
