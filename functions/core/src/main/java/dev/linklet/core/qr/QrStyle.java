package dev.linklet.core.qr;

import io.nayuki.qrcodegen.QrCode;
import org.jspecify.annotations.Nullable;

/**
 * How a QR code is drawn. Colours are RGB.
 *
 * @param logo goes in the middle
 * @param mask one of the standard's eight patterns, or {@link #BEST_MASK}
 */
public record QrStyle(
    int color, int background, QrCode.Ecc errorCorrection, @Nullable Logo logo, int mask) {
  public static final int BEST_MASK = -1;

  /** Black on white, so that it scans on any background. */
  public static final QrStyle PLAIN =
      new QrStyle(0x000000, 0xffffff, QrCode.Ecc.MEDIUM, null, BEST_MASK);

  public QrStyle withMask(int other) {
    return new QrStyle(color, background, errorCorrection, logo, other);
  }
}
