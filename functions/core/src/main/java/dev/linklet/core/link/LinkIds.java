package dev.linklet.core.link;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/**
 * A new link's id tells when the link was made, which is enough to find it in the list's index.
 * These are UUIDs of version 7.
 */
public final class LinkIds {
  private static final int VERSION = 7;
  private static final int BITS_AFTER_TIME = 16;
  private static final long RANDOM_BITS = 0xfff;

  private LinkIds() {}

  public static UUID fresh(Instant createdAt) {
    UUID random = UUID.randomUUID();
    return createdAt.isBefore(Instant.EPOCH)
        ? random
        : new UUID(
            (createdAt.toEpochMilli() << BITS_AFTER_TIME)
                | (VERSION << 12)
                | (random.getMostSignificantBits() & RANDOM_BITS),
            random.getLeastSignificantBits());
  }

  /** Empty for the ids that releases 1.0 and 2.0 gave, which are wholly random. */
  public static Optional<Instant> timeOf(UUID id) {
    return id.version() == VERSION
        ? Optional.of(Instant.ofEpochMilli(id.getMostSignificantBits() >>> BITS_AFTER_TIME))
        : Optional.empty();
  }
}
