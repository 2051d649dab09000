package dev.linklet.shorten.campaigns;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.Refusal;
import dev.linklet.link.Campaign;
import dev.linklet.link.CampaignStore;
import dev.linklet.link.CampaignTotals;
import dev.linklet.link.Page;
import dev.linklet.shorten.links.LinkSources;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.ClickTotal;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Lists, totals and deletes campaigns. */
public record Campaigns(
    CampaignStore store, ClickStore clicks, LinkSources sources, InstantSource clock) {
  /** Lets the index show a link that was written just before a delete. */
  private static final Duration INDEX_LAG = Duration.ofMillis(300);

  public Page<Campaign> list(Caller caller, @Nullable String cursor, int limit) {
    AccessPolicy.require(caller, Permission.READ_LINKS);

    return store.list(cursor, limit);
  }

  public Campaign find(Caller caller, String name) {
    AccessPolicy.require(caller, Permission.READ_LINKS);
    return Optional.of(name)
        .filter(Campaign::isName)
        .flatMap(store::read)
        .orElseThrow(
            () ->
                Refusal.of(
                    Refusal.Reason.NOT_FOUND,
                    "No campaign has this name; names are case-sensitive"));
  }

  public CampaignTotals totals(Caller caller, String name) {
    Campaign campaign = find(caller, name);
    long total =
        clicks.totals(ClickKey.campaignIds(campaign.id())).values().stream()
            .mapToLong(ClickTotal::clicks)
            .sum();
    return new CampaignTotals(campaign, store.counts(campaign.id()), total);
  }

  /**
   * A create looks for its campaign after it has written its link, and this looks for links after
   * it has removed the campaign. So one of the two puts the campaign back.
   */
  public void delete(Caller caller, String name) {
    Campaign campaign = find(caller, name);
    AccessPolicy.requireDelete(caller, campaign);
    requireEmpty(campaign);
    try {
      store.remove(campaign);
      LockSupport.parkNanos(INDEX_LAG.toNanos());
      requireEmpty(campaign);
    } catch (RuntimeException e) {
      store.add(campaign);
      throw e;
    }
    Concurrently.forEach(ClickKey.campaignIds(campaign.id()), clicks::remove);
    store.removeMembers(campaign.id());
  }

  private void requireEmpty(Campaign campaign) {
    if (sources.hasLinks(campaign.name(), clock.instant())) {
      throw Refusal.of(
          Refusal.Reason.CAMPAIGN_NOT_EMPTY, "This campaign still has links; delete them first");
    }
  }
}
