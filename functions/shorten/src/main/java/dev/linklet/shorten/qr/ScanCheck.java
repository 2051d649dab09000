package dev.linklet.shorten.qr;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.linklet.core.qr.QrImage;
import dev.linklet.core.qr.QrStyle;
import dev.linklet.platform.fault.Refusal;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.stream.IntStream;

/** Lets no QR code out that would not scan. */
final class ScanCheck {
  /**
   * Of 255. A program reads less, but a camera on a printed page needs this much: the standard's
   * lowest good grade is 40%.
   */
  private static final int LEAST_CONTRAST = 102;

  private static final int MASKS = 8;

  private ScanCheck() {}

  /**
   * The code is read back as it would be drawn. Where a logo or chance misleads the reader, another
   * of the standard's masks often does not.
   */
  static QrImage passing(String text, QrStyle style, int size) {
    if (brightness(style.background()) - brightness(style.color()) < LEAST_CONTRAST) {
      throw Refusal.invalid(
          "color", "must be much darker than the background, or the code would not scan");
    }
    return IntStream.range(QrStyle.BEST_MASK, MASKS)
        .mapToObj(mask -> new QrImage(text, style.withMask(mask)))
        .filter(image -> reads(image.draw(Math.min(size, QrImage.PNG_SIZE)), text))
        .findFirst()
        .orElseThrow(
            () ->
                Refusal.of(
                    Refusal.Reason.INVALID_INPUT,
                    "This QR code would not scan. Make it larger, give it more contrast, or leave"
                        + " out the logo"));
  }

  private static double brightness(int rgb) {
    return 0.299 * ((rgb >> 16) & 255) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255);
  }

  private static boolean reads(BufferedImage image, String text) {
    int side = image.getWidth();
    var pixels = new RGBLuminanceSource(side, side, image.getRGB(0, 0, side, side, null, 0, side));
    try {
      return new QRCodeReader()
          .decode(
              new BinaryBitmap(new HybridBinarizer(pixels)),
              Map.of(DecodeHintType.TRY_HARDER, true))
          .getText()
          .equals(text);
    } catch (ReaderException e) {
      return false;
    }
  }
}
