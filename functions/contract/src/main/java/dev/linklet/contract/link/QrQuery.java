package dev.linklet.contract.link;

import dev.linklet.contract.json.Doc;
import dev.linklet.contract.json.Range;
import org.jspecify.annotations.Nullable;

/** The query of a QR code. */
public record QrQuery(
    @Doc("The default is svg.") @Nullable Format format,
    @Doc("Pixels each way. A PNG's default is 1024.") @Range(min = 64, max = 4096)
        @Nullable Integer size) {
  /** The kinds of image. */
  public enum Format {
    SVG,
    PNG
  }
}
