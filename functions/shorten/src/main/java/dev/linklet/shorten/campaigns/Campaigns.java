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
import org.jspecify.annotations.Nullable;

/** Lists, totals and deletes campaigns. */
public record Campaigns(
    CampaignStore store, ClickStore clicks, LinkSources sources, InstantSource clock) {
  /**
   * How long a deleted campaign can come back by itself. Until then, each list of campaigns looks
   * for its links.
   */
  private static final Duration MARK_LIFE = Duration.ofDays(7);

  public Page<Campaign> list(Caller caller, @Nullable String cursor, int limit) {
    AccessPolicy.require(caller, Permission.READ_LINKS);

    Page<Campaign> page = store.list(cursor, limit);
    return new Page<>(
        Concurrently.map(page.items(), this::present).stream().flatMap(Optional::stream).toList(),
        page.next());
  }

  public Campaign find(Caller caller, String name) {
    AccessPolicy.require(caller, Permission.READ_LINKS);
    return Optional.of(name)
        .filter(Campaign::isName)
        .flatMap(store::read)
        .flatMap(this::present)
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
   * The index may not show a link that is being made, so a delete only leaves a mark, which any
   * link overrules.
   */
  public void delete(Caller caller, String name) {
    Campaign campaign = find(caller, name);
    AccessPolicy.requireDelete(caller, campaign);
    if (sources.hasLinks(campaign.name(), clock.instant())) {
      throw Refusal.of(
          Refusal.Reason.CAMPAIGN_NOT_EMPTY, "This campaign still has links; delete them first");
    }
    // Its figures go first, so that a delete that is cut off can be repeated.
    Concurrently.forEach(ClickKey.campaignIds(campaign.id()), clicks::remove);
    store.removeMembers(campaign.id());
    store.markDeleted(campaign, clock.instant().plus(MARK_LIFE));
  }

  private Optional<Campaign> present(Campaign campaign) {
    if (campaign.deleted()) {
      if (!sources.hasLinks(campaign.name(), clock.instant())) {
        return Optional.empty();
      }
      store.add(campaign);
    }
    return Optional.of(campaign);
  }
}
