package dev.linklet.features.statistics;

import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.campaigns.Campaigns;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.counting.Days;
import dev.linklet.features.links.find.LinkFilter;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.platform.deadline.Concurrently;
import java.time.InstantSource;
import java.util.Set;
import java.util.UUID;

/** The clicks of a link or a campaign over some days. */
public record Statistics(
    LinkReader links,
    LinkSearch search,
    Campaigns campaigns,
    ClickStore clicks,
    InstantSource clock) {
  /** How many of a campaign's newest links can vouch for a rule's name. */
  private static final int LINKS_READ = 200;

  public LinkStats ofLink(Actor actor, LinkAddress address, StatsRange range) {
    return of(Set.of(links.visible(actor, address).requireLink().id()), range);
  }

  public LinkStats ofCampaign(Actor actor, String name, StatsRange range) {
    LinkStats stats = of(ClickKey.campaignIds(campaigns.find(actor, name).id()), range);
    if (!AccessPolicy.seesAllSecrets(actor) && stats.hasRules()) {
      stats.hideRulesExcept(visibleRules(actor, name));
    }
    return stats;
  }

  /**
   * A campaign's figures do not say whose rule a name is, and it may be that of another key's
   * secret link.
   */
  private Set<String> visibleRules(Actor actor, String campaign) {
    return search.find(actor, LinkFilter.ofCampaign(campaign), null, LINKS_READ).items().stream()
        .flatMap(stored -> stored.requireLink().options().rules().names())
        .collect(toSet());
  }

  private LinkStats of(Set<UUID> ids, StatsRange range) {
    Days days = range.days(clock.instant());
    var stats = new LinkStats(days, range.byHour());
    Concurrently.forEach(ids, id -> clicks.tallies(id, days, stats::add));
    return stats;
  }
}
