package dev.linklet.core.code;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import io.nayuki.qrcodegen.QrCode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** A QR code, black on white so that it scans on any background. */
public final class QrImage {
  /** The quiet zone that the standard asks for, in modules. */
  private static final int MARGIN = 4;

  /** Scanners need a module to be this many pixels wide. */
  private static final int SMALLEST_MODULE = 2;

  private static final int SVG_MODULE = 10;
  private static final int PNG_SIZE = 1024;

  private final QrCode qr;
  private final int modules;

  public QrImage(String text) {
    qr = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    modules = qr.size + 2 * MARGIN;
  }

  public String svg(@Nullable Integer size) {
    var path = new StringBuilder();
    for (int y = 0; y < qr.size; y++) {
      for (int x = 0; x < qr.size; x++) {
        if (qr.getModule(x, y)) {
          path.append("M").append(x + MARGIN).append(' ').append(y + MARGIN).append("h1v1h-1z");
        }
      }
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1$s %1$s" width="%2$s" height="%2$s" shape-rendering="crispEdges">
    <rect width="%1$s" height="%1$s" fill="#fff"/><path d="%3$s"/></svg>
    """
        .formatted(modules, requireNonNullElse(size, modules * SVG_MODULE), path);
  }

  /** The fewest pixels each way at which it scans. */
  public int smallestSize() {
    return modules * SMALLEST_MODULE;
  }

  /** Modules are whole pixels wide, and what is left over widens the margin. */
  public byte[] png(@Nullable Integer wantedSize) {
    int size = requireNonNullElse(wantedSize, PNG_SIZE);
    if (size < smallestSize()) {
      throw Refusal.invalid(
          "size", "is too small for this short URL, which needs " + smallestSize() + " pixels");
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(draw(size), "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /**
   * Sets the pixels directly: a Graphics object would need a display's libraries, which Lambda
   * lacks.
   */
  private BufferedImage draw(int size) {
    int scale = size / modules;
    int border = (size - qr.size * scale) / 2;
    var image = new BufferedImage(size, size, BufferedImage.TYPE_BYTE_BINARY);
    int[] row = new int[size];
    for (int y = 0; y < size; y++) {
      int moduleY = Math.floorDiv(y - border, scale);
      Arrays.setAll(row, x -> qr.getModule(Math.floorDiv(x - border, scale), moduleY) ? 0 : 1);
      image.getRaster().setPixels(0, y, size, 1, row);
    }
    return image;
  }
}
