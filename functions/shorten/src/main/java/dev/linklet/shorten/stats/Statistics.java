package dev.linklet.shorten.stats;

import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.shorten.links.LinkReader;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.Days;
import dev.linklet.stats.LinkStats;
import dev.linklet.stats.StatsRange;
import java.time.InstantSource;

/** A link's clicks over some days. */
public record Statistics(LinkReader links, ClickStore clicks, InstantSource clock) {
  public LinkStats ofLink(Caller caller, LinkAddress address, StatsRange range) {
    Days days = range.days(clock.instant());
    var stats = new LinkStats(days);
    clicks.tallies(links.visible(caller, address).requireLink().id(), days, stats::add);
    return stats;
  }
}
