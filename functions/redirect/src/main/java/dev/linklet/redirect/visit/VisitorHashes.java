package dev.linklet.redirect.visit;

import dev.linklet.core.settings.Settings;
import dev.linklet.platform.text.KeyedHash;
import java.time.Instant;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/**
 * Tells visitors apart for the length of a window. The next window has another key, so nobody can
 * be followed across two.
 */
public final class VisitorHashes {
  private record Key(long window, KeyedHash hash) {}

  private final String signingSecret;
  private final long windowSeconds;
  private volatile @Nullable Key latest;

  public VisitorHashes(Settings settings) {
    this.signingSecret = settings.signingSecret();
    this.windowSeconds = settings.visitorWindow().toSeconds();
  }

  /** Null if visitors are not told apart. */
  @Nullable String of(Visitor visitor, Instant time) {
    if (windowSeconds == 0) {
      return null;
    }
    long window = time.getEpochSecond() / windowSeconds;
    Key key = latest;
    if (key == null || key.window() != window) {
      key = new Key(window, new KeyedHash(signingSecret, "visitor " + window));
      latest = key;
    }
    return HexFormat.of()
        .toHexDigits(key.hash().of(visitor.client().get() + " " + visitor.source().agent()));
  }
}
