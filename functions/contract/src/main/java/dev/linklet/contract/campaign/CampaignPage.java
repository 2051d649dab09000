package dev.linklet.contract.campaign;

import dev.linklet.contract.json.Doc;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of the campaigns, newest first. */
public record CampaignPage(
    List<CampaignName> campaigns,
    @Doc("The cursor of the next page; null at the end.") @Nullable String next) {
  /** A campaign without its counts. */
  public record CampaignName(String name, Instant createdAt) {}
}
