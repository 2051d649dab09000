package dev.linklet.shorten.stats;

import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.fault.Concurrently;
import dev.linklet.shorten.campaigns.Campaigns;
import dev.linklet.shorten.links.LinkReader;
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
    LinkReader links, Campaigns campaigns, ClickStore clicks, InstantSource clock) {
  public LinkStats ofLink(Caller caller, LinkAddress address, StatsRange range) {
    return of(Set.of(links.visible(caller, address).requireLink().id()), range);
  }

  public LinkStats ofCampaign(Caller caller, String name, StatsRange range) {
    return of(ClickKey.campaignIds(campaigns.find(caller, name).id()), range);
  }

  private LinkStats of(Set<UUID> ids, StatsRange range) {
    Days days = range.days(clock.instant());
    var stats = new LinkStats(days, range.byHour());
    Concurrently.forEach(ids, id -> clicks.tallies(id, days, stats::add));
    return stats;
  }
}
