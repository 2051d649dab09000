package dev.linklet.clicks.counting;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Member;
import dev.linklet.features.campaigns.CampaignStore;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.counting.QuarterHour;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Lifetimes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds link events into the counters. Events may come twice, in any order, and to many aggregators
 * at once.
 */
public final class ClickAggregator {
  private final ClickStore store;
  private final CampaignStore campaigns;
  private final Duration retention;
  private final UserAgents agents;

  /** Statistics are kept for {@code retention} after the expiry that the link had at the time. */
  public ClickAggregator(
      ClickStore store, CampaignStore campaigns, UserAgents agents, Duration retention) {
    this.agents = agents;
    this.store = store;
    this.campaigns = campaigns;
    this.retention = retention;
  }

  /**
   * Does all that it can before it fails, so that one link's trouble does not hold up the others.
   */
  public void record(List<LinkEvent> events) {
    List<LinkEvent.Created> made = only(LinkEvent.Created.class, events);
    List<LinkEvent.Visited> visits =
        only(LinkEvent.Visited.class, events).stream()
            .filter(visit -> !visit.source().continued())
            .toList();
    var jobs = new ArrayList<Runnable>();
    jobs.add(
        () ->
            campaigns.addMembers(
                members(made.stream()),
                members(
                    visits.stream()
                        .filter(
                            visit ->
                                visit.link().member() != null
                                    && agents.isPerson(visit.source())))));
    made.stream()
        .collect(groupingBy(link -> QuarterHour.of(link.at()).utcDay()))
        .values()
        .forEach(
            links ->
                jobs.add(
                    () ->
                        store.addCreated(
                            links, Lifetimes.longest(links.stream().map(this::purgeAt)))));
    visits.stream()
        .flatMap(this::clicks)
        .collect(groupingBy(click -> click.key().linkId()))
        .values()
        .forEach(clicks -> jobs.add(() -> count(clicks)));
    Concurrently.forEach(jobs, Runnable::run);
  }

  /** One link's tallies go one after another and in order, since they all raise the same total. */
  private void count(List<Click> clicks) {
    var counter = new TallyCounter(store, agents);
    List<List<Click>> byTally =
        clicks.stream()
            .collect(
                groupingBy(
                    click -> QuarterHour.of(click.at()).index(),
                    TreeMap::new,
                    groupingBy(Click::key)))
            .values()
            .stream()
            .flatMap(byTarget -> byTarget.values().stream())
            .toList();
    // Also tallies in which nothing was new: an earlier try may have been cut off just here.
    store.rollUp(byTally.stream().map(counter::count).toList());
  }

  private Stream<Click> clicks(LinkEvent.Visited visit) {
    var own =
        new Click(
            ClickKey.of(visit.link()),
            visit.at(),
            visit.serial(),
            visit.source(),
            visit.rule(),
            purgeAt(visit));
    Member member = visit.link().member();
    return member == null ? Stream.of(own) : Stream.of(own, own.inCampaign(member.campaignId()));
  }

  private @Nullable Instant purgeAt(LinkEvent event) {
    Instant expiresAt = event.link().expiresAt();
    return expiresAt == null ? null : expiresAt.plus(retention);
  }

  private static Set<Member> members(Stream<? extends LinkEvent> events) {
    return events.flatMap(event -> Stream.ofNullable(event.link().member())).collect(toSet());
  }

  private static <T> List<T> only(Class<T> kind, List<LinkEvent> events) {
    return events.stream().filter(kind::isInstance).map(kind::cast).toList();
  }
}
