package dev.linklet.shorten.stats;

import static java.util.stream.Collectors.toSet;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.fault.Concurrently;
import dev.linklet.link.LinkFilter;
import dev.linklet.shorten.campaigns.Campaigns;
import dev.linklet.shorten.links.LinkReader;
import dev.linklet.shorten.links.LinkSearch;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.Days;
import dev.linklet.stats.LinkStats;
import dev.linklet.stats.StatsRange;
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

  public LinkStats ofLink(Caller caller, LinkAddress address, StatsRange range) {
    return of(Set.of(links.visible(caller, address).requireLink().id()), range);
  }

  public LinkStats ofCampaign(Caller caller, String name, StatsRange range) {
    LinkStats stats = of(ClickKey.campaignIds(campaigns.find(caller, name).id()), range);
    if (!AccessPolicy.seesAllSecrets(caller) && stats.hasRules()) {
      stats.hideRulesExcept(visibleRules(caller, name));
    }
    return stats;
  }

  /**
   * A campaign's figures do not say whose rule a name is, and it may be that of another key's
   * secret link.
   */
  private Set<String> visibleRules(Caller caller, String campaign) {
    return search.find(caller, LinkFilter.ofCampaign(campaign), null, LINKS_READ).items().stream()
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
