package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The query of a QR code. */
public record QrQuery(
    @Doc("The default is svg.") @Nullable Format format,
    @Doc("Pixels each way. A PNG's default is 1024.") @Range(min = 64, max = 4096)
        @Nullable Integer size,
    @Doc("In hex, such as 1a2b6c. The default is black.") @Nullable String color,
    @Doc("In hex, and much lighter than color. The default is white.") @Nullable String background,
    @Doc("The default is m, and h with a logo.") @Nullable Level errorCorrection,
    @Doc("Put the workspace's logo in the middle.") boolean logo,
    @Doc("Count scans apart from other clicks, as the trigger qr.") boolean track) {
  /** The kinds of image. */
  public enum Format {
    SVG,
    PNG
  }

  /** How much damage a code survives, from least to most. */
  public enum Level {
    L,
    M,
    Q,
    H
  }
}
