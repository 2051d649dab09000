package dev.linklet.core.qr;

import dev.linklet.platform.fault.Refusal;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** A small PNG for the middle of QR codes. */
public final class Logo {
  public static final int MOST_BYTES = 48_000;
  public static final int LONGEST_SIDE = 1024;

  private static final String DATA_URL = "data:image/png;base64,";

  private final byte[] png;
  private final BufferedImage image;

  /** Refuses what is no PNG, or is too large. The size is checked before any pixel is read. */
  public Logo(byte[] png) {
    if (png.length > MOST_BYTES) {
      throw Refusal.invalid("logo", "is over the limit of 48 KB");
    }
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (var in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      reader.setInput(in, true, true);
      if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LONGEST_SIDE) {
        throw Refusal.invalid("logo", "is over the limit of 1,024 pixels each way");
      }
      this.image = reader.read(0);
    } catch (IOException e) {
      throw notPng();
    }
    this.png = png.clone();
  }

  /** Reads Base64, also as a data URL. */
  public static Logo parse(String text) {
    try {
      return new Logo(Base64.getDecoder().decode(text.replace(DATA_URL, "").replaceAll("\\s", "")));
    } catch (IllegalArgumentException e) {
      throw notPng();
    }
  }

  public byte[] png() {
    return png.clone();
  }

  public String dataUrl() {
    return DATA_URL + Base64.getEncoder().encodeToString(png);
  }

  /**
   * The colour of one pixel of a square that the logo is fitted into. It is the mean of the logo's
   * pixels there, over the background.
   */
  int colorAt(int x, int y, int side, int background) {
    double scale = (double) Math.max(image.getWidth(), image.getHeight()) / side;
    int left = (int) Math.floor((x - side / 2.0) * scale + image.getWidth() / 2.0);
    int top = (int) Math.floor((y - side / 2.0) * scale + image.getHeight() / 2.0);
    int span = (int) Math.ceil(scale);
    var sums = new int[3];
    for (int n = 0; n < span * span; n++) {
      int argb = argbAt(left + n % span, top + n / span);
      int alpha = argb >>> 24;
      for (int part = 0; part < 3; part++) {
        sums[part] +=
            (alpha * ((argb >> (8 * part)) & 255)
                    + (255 - alpha) * ((background >> (8 * part)) & 255))
                / 255;
      }
    }
    return IntStream.range(0, 3).map(part -> (sums[part] / (span * span)) << (8 * part)).sum();
  }

  private int argbAt(int x, int y) {
    return x < 0 || y < 0 || x >= image.getWidth() || y >= image.getHeight()
        ? 0
        : image.getRGB(x, y);
  }

  private static Refusal notPng() {
    return Refusal.invalid("logo", "must be a PNG image, sent in Base64");
  }
}
