package dev.linklet.link;

import dev.linklet.code.LinkAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Remembers which link answers a repeatable request, so that repeats make no second one. */
public interface Reservations {
  /**
   * An id and a code set aside before the link is written.
   *
   * @param freeAtRevision the revision at which the code was seen to be free
   * @param request the same for all creates that may write its link; null for a restore
   */
  record Reservation(
      UUID linkId,
      LinkAddress address,
      long freeAtRevision,
      Instant madeAt,
      @Nullable String request) {
    /**
     * Longer than any request. After this, a reservation with no link is taken to have lost it to a
     * purge.
     */
    private static final Duration LIFE = Duration.ofMinutes(1);

    /** Whether its link may still be written. {@code stored} is what its address holds. */
    public boolean awaitsItsLink(StoredLink stored, Instant now) {
      return stored.revision() == freeAtRevision && now.isBefore(madeAt.plus(LIFE));
    }
  }

  /**
   * What an external id's reservation holds besides. It ends with its link, and saves the link a
   * write by being its campaign's index entry too.
   */
  record Extras(@Nullable Instant purgeAt, @Nullable IndexEntry entry) {
    public static final Extras NONE = new Extras(null, null);
  }

  Optional<Reservation> read(String fingerprint);

  /**
   * Writes {@code next} if {@code previous} still stands. After false, read again to learn who won.
   */
  boolean replace(
      String fingerprint, @Nullable Reservation previous, Reservation next, Extras extras);

  /** Lengthens the life of this link's reservation; null stands for ever. */
  void keepUntil(String fingerprint, UUID linkId, @Nullable Instant purgeAt);

  /** Removes this link's reservation, unless it was made at {@code revision} or later. */
  void remove(String fingerprint, UUID linkId, long revision);
}
