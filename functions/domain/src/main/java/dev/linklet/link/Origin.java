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
 * @param reservation the fingerprint of its create's {@code reuse} or idempotency key, or else of
 *     its external id
 * @param codeGenerated false for a chosen code, and for a link from a release that did not say
 */
public record Origin(
    Instant createdAt,
    @Nullable String campaign,
    @Nullable Member member,
    @Nullable String externalId,
    int importedClicks,
    @Nullable String reservation,
    boolean codeGenerated) {
  public static final int LONGEST_EXTERNAL_ID = 256;

  public static Origin at(Instant createdAt) {
    return new Origin(createdAt, null, null, null, 0, null, false);
  }

  public Origin as(Member joined) {
    return new Origin(
        createdAt, campaign, joined, externalId, importedClicks, reservation, codeGenerated);
  }

  /** What keeps the external id unique in its campaign; empty if there is none. */
  public Optional<String> externalIdReservation() {
    return Optional.ofNullable(externalId).map(id -> reservationOf(campaign, id));
  }

  /** Whether it has both an external id and an idempotency key. */
  public boolean hasIdAndKey() {
    return reservation != null
        && externalIdReservation().filter(own -> !own.equals(reservation)).isPresent();
  }

  public static String reservationOf(@Nullable String campaign, String externalId) {
    return Digests.sha256Hex("external " + requireNonNullElse(campaign, "") + " " + externalId);
  }
}
