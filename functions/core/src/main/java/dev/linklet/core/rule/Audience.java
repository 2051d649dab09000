package dev.linklet.core.rule;

import dev.linklet.core.visitor.Device;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a link's rules can know about a visitor.
 *
 * @param language the most preferred language tag, in lower case; empty if there is none
 * @param lot from 0 to 99
 */
public record Audience(
    Set<Device> devices, @Nullable String country, String language, int lot, Instant now) {
  /**
   * The same for each visit of one visitor to one link, so a visitor keeps their side and nothing
   * is stored.
   */
  public static int lot(UUID linkId, String address, String userAgent) {
    long hash =
        mix(mix(mix(linkId.getLeastSignificantBits()) + address.hashCode()) + userAgent.hashCode());
    return (int) Long.remainderUnsigned(hash, 100);
  }

  /** Spreads each bit over all the others. The factors are those of SplitMix64. */
  private static long mix(long value) {
    long once = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
    long twice = (once ^ (once >>> 27)) * 0x94d049bb133111ebL;
    return twice ^ (twice >>> 31);
  }
}
