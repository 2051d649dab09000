package dev.linklet.core.link;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.text.Digests;
import dev.linklet.platform.text.Labels;
import dev.linklet.platform.text.Values;
import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when a link is made, and never changes.
 *
 * @param campaignId present exactly when {@code campaign} is. A restored link may get a new one
 * @param externalId the caller's own id for an order or a recipient; never logged
 * @param importedClicks clicks at another service, which count in the total and on no day
 * @param reservation the fingerprint of its create's {@code reuse} or idempotency key, or else of
 *     its external id
 * @param codeGenerated false for a chosen code, and for a link from a release that did not say
 */
public record Origin(
    Instant createdAt,
    @Nullable String campaign,
    @Nullable UUID campaignId,
    @Nullable String externalId,
    int importedClicks,
    @Nullable String reservation,
    boolean codeGenerated) {
  public static final int LONGEST_CAMPAIGN = 64;
  public static final int LONGEST_EXTERNAL_ID = 256;
  public static final int LONGEST_IDEMPOTENCY_KEY = 256;

  private static final Pattern CAMPAIGN =
      Pattern.compile("[A-Za-z0-9_-]{1," + LONGEST_CAMPAIGN + "}");

  public static boolean isCampaignName(String text) {
    return CAMPAIGN.matcher(text).matches();
  }

  /** Null stands for no campaign. */
  public static void checkCampaignName(@Nullable String name) {
    if (name != null && !isCampaignName(name)) {
      throw Refusal.invalid(
          "campaign",
          "must be 1 to " + LONGEST_CAMPAIGN + " letters, digits, hyphens or underscores");
    }
  }

  public static Origin at(Instant createdAt) {
    return new Origin(createdAt, null, null, null, 0, null, false);
  }

  /**
   * Reads a stored or logged {@code member}. Release 2.0 had the link's number after the campaign's
   * id.
   */
  public static @Nullable UUID campaignIdOf(@Nullable String member) {
    return member == null ? null : Values.id("member", member.split("\\.", 2)[0]);
  }

  /**
   * A repeated create can write the link whose id an earlier one chose, and the id's time then
   * holds.
   */
  public Origin datedBy(UUID linkId) {
    return new Origin(
        LinkIds.timeOf(linkId).orElse(createdAt),
        campaign,
        campaignId,
        externalId,
        importedClicks,
        reservation,
        codeGenerated);
  }

  public Origin inCampaign(UUID joined) {
    return new Origin(
        createdAt, campaign, joined, externalId, importedClicks, reservation, codeGenerated);
  }

  /** What keeps the external id unique in its campaign; empty if there is none. */
  public Optional<String> externalIdReservation() {
    return Optional.ofNullable(externalId)
        .map(id -> reservationsOf(campaign, id))
        .map(
            names ->
                reservation != null && names.contains(reservation) ? reservation : names.get(0));
  }

  /** Whether it has both an external id and an idempotency key. */
  public boolean hasIdAndKey() {
    return reservation != null
        && externalIdReservation().filter(own -> !own.equals(reservation)).isPresent();
  }

  /** First where the id is filed, then where release 2.0 filed its other Unicode forms. */
  public static List<String> reservationsOf(@Nullable String campaign, String externalId) {
    return Stream.of(
            Labels.composed(externalId),
            externalId,
            Normalizer.normalize(externalId, Normalizer.Form.NFD))
        .distinct()
        .map(form -> Digests.sha256Hex("external " + requireNonNullElse(campaign, "") + " " + form))
        .toList();
  }

  public boolean hasExternalId(String wanted) {
    return externalId != null && Labels.composed(externalId).equals(Labels.composed(wanted));
  }
}
