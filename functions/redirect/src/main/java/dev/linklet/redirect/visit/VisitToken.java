package dev.linklet.redirect.visit;

import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.RandomText;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Tells one visit from another. Forms carry it, so that a repeated submission is the same visit.
 */
public final class VisitToken {
  private static final int LONGEST = 256;

  private final boolean sent;
  private @Nullable String text;

  /** {@code sent} is null if the request brought none. */
  public VisitToken(@Nullable String sent) {
    this.text = Labels.clean("visit", sent, LONGEST);
    this.sent = text != null;
  }

  /** Drawn only when it is needed, which a plain redirect is spared. */
  public String text() {
    if (text == null) {
      text = RandomText.base62(22);
    }
    return text;
  }

  boolean mayBeRepeat() {
    return sent;
  }

  /** A hash, because whoever knows a recent token can repeat its visit. */
  String receiptName(UUID linkId) {
    return Digests.sha256Hex(linkId + text()).substring(0, 16);
  }
}
