package dev.linklet.link;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.text.Digests;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when a link is made, and never changes.
 *
 * @param member present exactly when {@code campaign} is
 * @param externalId the caller's own id for an order or a recipient; never logged
 * @param importedClicks clicks at another service, which count in the total and on no day
 * @param reservation the fingerprint under which repeats of its create find it
 */
public record Origin(
    Instant createdAt,
    @Nullable String campaign,
    @Nullable Member member,
    @Nullable String externalId,
    int importedClicks,
    @Nullable String reservation) {
  public static final int LONGEST_EXTERNAL_ID = 256;

  public static Origin at(Instant createdAt) {
    return new Origin(createdAt, null, null, null, 0, null);
  }

  public Origin as(Member joined) {
    return new Origin(createdAt, campaign, joined, externalId, importedClicks, reservation);
  }

  /** What keeps the external id unique in its campaign; empty if there is none. */
  public Optional<String> externalIdReservation() {
    return Optional.ofNullable(externalId).map(id -> reservationOf(campaign, id));
  }

  public static String reservationOf(@Nullable String campaign, String externalId) {
    return Digests.sha256Hex("external " + requireNonNullElse(campaign, "") + " " + externalId);
  }
}
