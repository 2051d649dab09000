package dev.linklet.contract.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.event.LinkEvent;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What clicks are filed under: a link and the target that it had, so that a retargeted link's
 * clicks go to the right domain.
 *
 * @param address the link's {@code LinkAddress.key}, or an id where that is not known
 * @param url null for a secret link
 */
public record ClickKey(UUID linkId, String address, @Nullable String url) {
  private static final int CAMPAIGN_PARTS = 16;

  public static ClickKey of(LinkEvent.Subject link) {
    return new ClickKey(
        link.id(),
        link.address() == null ? link.id().toString() : link.address().key(),
        link.url());
  }

  /**
   * One of the parts over which a campaign's clicks are spread. Each is counted like a link of its
   * own.
   */
  public static ClickKey ofCampaign(UUID campaignId, UUID linkId) {
    return campaignPart(
        campaignId, Math.floorMod(linkId.getLeastSignificantBits(), CAMPAIGN_PARTS));
  }

  /** The ids that all of a campaign's clicks are filed under. */
  public static Set<UUID> campaignIds(UUID campaignId) {
    return IntStream.range(0, CAMPAIGN_PARTS)
        .mapToObj(part -> campaignPart(campaignId, part).linkId())
        .collect(toSet());
  }

  private static ClickKey campaignPart(UUID campaignId, int part) {
    return new ClickKey(
        UUID.nameUUIDFromBytes((campaignId + "#" + part).getBytes(UTF_8)), "", null);
  }

  public boolean isCampaignPart() {
    return address.isEmpty();
  }
}
