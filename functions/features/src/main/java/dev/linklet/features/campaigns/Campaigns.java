package dev.linklet.features.campaigns;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.Origin;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.table.Page;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Lists, totals and deletes campaigns.
 *
 * @param hasLinks tells whether any live link is in the campaign of a name
 */
public record Campaigns(
    CampaignStore store, ClickStore clicks, Predicate<String> hasLinks, InstantSource clock) {
  /**
   * How long a deleted campaign can come back by itself. Until then, each list of campaigns looks
   * for its links.
   */
  private static final Duration MARK_LIFE = Duration.ofDays(7);

  public Page<Campaign> list(Actor actor, @Nullable String cursor, int limit) {
    AccessPolicy.require(actor, Permission.READ_LINKS);

    Page<Campaign> page = store.list(cursor, limit);
    return new Page<>(
        Concurrently.map(page.items(), this::present).stream().flatMap(Optional::stream).toList(),
        page.next());
  }

  public Campaign find(Actor actor, String name) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    return Optional.of(name)
        .filter(Origin::isCampaignName)
        .flatMap(store::read)
        .flatMap(this::present)
        .orElseThrow(
            () ->
                Refusal.of(
                    Refusal.Reason.NOT_FOUND,
                    "No campaign has this name; names are case-sensitive"));
  }

  public CampaignTotals totals(Actor actor, String name) {
    Campaign campaign = find(actor, name);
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
  public void delete(Actor actor, String name) {
    Campaign campaign = find(actor, name);
    AccessPolicy.requireDeleteCampaign(actor, campaign.owner());
    if (hasLinks.test(campaign.name())) {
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
      if (!hasLinks.test(campaign.name())) {
        return Optional.empty();
      }
      store.add(campaign);
    }
    return Optional.of(campaign);
  }
}
