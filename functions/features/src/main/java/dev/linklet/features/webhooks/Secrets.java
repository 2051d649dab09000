package dev.linklet.features.webhooks;

import dev.linklet.platform.text.RandomText;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a subscription's deliveries are signed with.
 *
 * @param previous the one before the last rotation, which signs too until {@code previousUntil}
 */
public record Secrets(String current, @Nullable String previous, Instant previousUntil) {
  static Secrets fresh() {
    return new Secrets(draw(), null, Instant.EPOCH);
  }

  Secrets rotated(Instant graceEnd) {
    return new Secrets(draw(), current, graceEnd);
  }

  public List<String> at(Instant now) {
    return previous != null && now.isBefore(previousUntil)
        ? List.of(current, previous)
        : List.of(current);
  }

  /**
   * Any 32 letters and digits are the Base64 of 24 bytes, which is how the specification spells a
   * secret.
   */
  private static String draw() {
    return "whsec_" + RandomText.base62(32);
  }
}
