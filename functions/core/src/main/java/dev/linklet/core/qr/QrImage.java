package dev.linklet.core.qr;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import io.nayuki.qrcodegen.DataTooLongException;
import io.nayuki.qrcodegen.QrCode;
import io.nayuki.qrcodegen.QrSegment;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A QR code as an image. */
public final class QrImage {
  public static final int PNG_SIZE = 1024;

  /** The quiet zone that the standard asks for, in modules. */
  private static final int MARGIN = 4;

  /** Scanners need a module to be this many pixels wide. */
  private static final int SMALLEST_MODULE = 2;

  private static final int SVG_MODULE = 10;
  private static final int OPAQUE = 0xff000000;

  private final QrCode qr;
  private final QrStyle style;
  private final int modules;

  /**
   * The side of the square that is left clear for the logo, in modules. It hides a sixteenth of the
   * code at most.
   */
  private final int clearing;

  public QrImage(String text) {
    this(text, QrStyle.PLAIN);
  }

  public QrImage(String text, QrStyle style) {
    try {
      this.qr =
          QrCode.encodeSegments(
              QrSegment.makeSegments(text),
              style.errorCorrection(),
              QrCode.MIN_VERSION,
              QrCode.MAX_VERSION,
              style.mask(),
              true);
    } catch (DataTooLongException e) {
      throw Refusal.invalid("errorCorrection", "is too high for a short URL of this length");
    }
    this.style = style;
    this.modules = qr.size + 2 * MARGIN;
    this.clearing = style.logo() == null ? 0 : (qr.size / 4 - 1) | 1;
  }

  /** Its modules lie on whole pixels, where {@link #draw} puts them at {@link #svgSide}. */
  public String svg(@Nullable Integer size) {
    var path = new StringBuilder();
    for (int y = 0; y < qr.size; y++) {
      for (int x = 0; x < qr.size; x++) {
        if (isDark(x, y)) {
          path.append("M").append(x).append(' ').append(y).append("h1v1h-1z");
        }
      }
    }
    int side = svgSide(size);
    return """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" width="%2$s" height="%2$s" shape-rendering="crispEdges">
    <rect width="%1$s" height="%1$s" fill="#%3$06x"/>
    <g transform="translate(%4$s %4$s) scale(%5$s)"><path d="%6$s" fill="#%7$06x"/>%8$s</g></svg>
    """
        .formatted(
            side,
            requireNonNullElse(size, side),
            style.background(),
            border(side),
            side / modules,
            path,
            style.color(),
            svgLogo());
  }

  /** The pixels each way that an SVG is laid out in. One that is smaller can still be enlarged. */
  public int svgSide(@Nullable Integer size) {
    return size == null ? modules * SVG_MODULE : Math.max(size, smallestSize());
  }

  /** Print shops' programs know only the older spelling of an image's address. */
  private String svgLogo() {
    return style.logo() == null
        ? ""
        : """
        <image xmlns:xlink="http://www.w3.org/1999/xlink" x="%1$s" y="%1$s" width="%2$s" height="%2$s" xlink:href="%3$s"/>\
        """
            .formatted((qr.size - clearing + 1) / 2.0, clearing - 1, style.logo().dataUrl());
  }

  /** The fewest pixels each way at which it scans. */
  public int smallestSize() {
    return modules * SMALLEST_MODULE;
  }

  public byte[] png(int size) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(draw(size), "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Modules are whole pixels wide, and what is left over widens the margin. The pixels are set
   * directly: a Graphics object would need a display's libraries, which Lambda lacks.
   */
  public BufferedImage draw(int size) {
    if (size < smallestSize()) {
      throw Refusal.invalid(
          "size", "is too small for this short URL, which needs " + smallestSize() + " pixels");
    }
    int scale = size / modules;
    int border = border(size);
    Logo logo = style.logo();
    var palette =
        new IndexColorModel(
            1,
            2,
            new int[] {style.color(), style.background()},
            0,
            false,
            -1,
            DataBuffer.TYPE_BYTE);
    BufferedImage image =
        logo == null
            ? new BufferedImage(size, size, BufferedImage.TYPE_BYTE_BINARY, palette)
            : new BufferedImage(size, size, BufferedImage.TYPE_INT_RGB);
    Object dark = image.getColorModel().getDataElements(OPAQUE | style.color(), null);
    Object light = image.getColorModel().getDataElements(OPAQUE | style.background(), null);
    WritableRaster pixels = image.getRaster();
    for (int y = 0; y < size; y++) {
      int moduleY = Math.floorDiv(y - border, scale);
      for (int x = 0; x < size; x++) {
        pixels.setDataElements(
            x, y, isDark(Math.floorDiv(x - border, scale), moduleY) ? dark : light);
      }
    }
    if (logo != null) {
      int side = (clearing - 1) * scale;
      int corner = border + (qr.size * scale - side) / 2;
      for (int n = 0; n < side * side; n++) {
        image.setRGB(
            corner + n % side,
            corner + n / side,
            logo.colorAt(n % side, n / side, side, style.background()));
      }
    }
    return image;
  }

  private int border(int size) {
    return (size - qr.size * (size / modules)) / 2;
  }

  private boolean isDark(int x, int y) {
    int fromMiddle = Math.max(Math.abs(x - qr.size / 2), Math.abs(y - qr.size / 2));
    return 2 * fromMiddle >= clearing && qr.getModule(x, y);
  }
}
