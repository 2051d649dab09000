package dev.linklet.clicks.counting;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import dev.linklet.event.LinkEvent;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.stats.Breakdown;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.CountedRanges;
import dev.linklet.stats.Dimension;
import dev.linklet.stats.QuarterHour;
import dev.linklet.stats.Tally;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds link events into the counters. Events may come twice, in any order, and to many bookkeepers
 * at once.
 */
public final class ClickAggregator {
  /**
   * Names in each of a tally's breakdowns, so that endless distinct referrers cannot outgrow its
   * item.
   */
  private static final int ROWS = 60;

  /** Each round has a winner, so this many bookkeepers can collide on one link. */
  private static final int ROUNDS = 50;

  private final ClickStore store;
  private final Duration retention;
  private final UserAgents agents = new UserAgents();

  private record Place(ClickKey link, QuarterHour quarter) {}

  /** Statistics are kept for {@code retention} after the expiry that the link had at the time. */
  public ClickAggregator(ClickStore store, Duration retention) {
    this.store = store;
    this.retention = retention;
  }

  /**
   * Does all that it can before it fails, so that one link's trouble does not hold up the others.
   */
  public void record(List<LinkEvent> events) {
    var jobs = new ArrayList<Runnable>();
    only(LinkEvent.Created.class, events)
        .collect(groupingBy(made -> QuarterHour.of(made.at()).utcDay()))
        .values()
        .forEach(links -> jobs.add(() -> store.addCreated(links, purgeAt(links))));
    only(LinkEvent.Visited.class, events)
        .collect(
            groupingBy(visit -> new Place(ClickKey.of(visit.link()), QuarterHour.of(visit.at()))))
        .forEach((place, visits) -> jobs.add(() -> count(place, visits)));

    StoreUnavailable failure = null;
    for (Runnable job : jobs) {
      try {
        job.run();
      } catch (StoreUnavailable e) {
        failure = requireNonNullElse(failure, e);
      }
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void count(Place place, List<LinkEvent.Visited> visits) {
    for (int round = 0; round < ROUNDS; round++) {
      Tally before = store.read(place.link(), place.quarter());
      Tally after = plus(before, visits);
      if (after.revision() == before.revision() || store.replace(place.link(), after)) {
        // Also when nothing was new: an earlier try may have been cut off just here.
        if (after.clicks() > 0) {
          store.rollUp(place.link(), after);
        }
        return;
      }
    }
    throw StoreUnavailable.contended("A tally");
  }

  private Tally plus(Tally tally, List<LinkEvent.Visited> visits) {
    CountedRanges counted = CountedRanges.parse(tally.counted());
    List<LinkEvent.Source> fresh =
        visits.stream()
            .filter(visit -> counted.add(visit.serial()))
            .map(LinkEvent.Visited::source)
            .toList();
    if (fresh.isEmpty()) {
      return tally;
    }
    List<LinkEvent.Source> people =
        fresh.stream().filter(source -> !source.isAutomatic(agents::isCrawler)).toList();
    var breakdowns = new EnumMap<Dimension, Map<String, Long>>(Dimension.class);
    for (Dimension dimension : Dimension.values()) {
      var breakdown = new Breakdown(ROWS);
      tally.breakdown(dimension).forEach(breakdown::add);
      people.forEach(source -> breakdown.add(name(dimension, source), 1));
      breakdowns.put(dimension, breakdown.counts());
    }
    return new Tally(
        tally.quarter(),
        tally.revision() + 1,
        counted.toString(),
        tally.clicks() + people.size(),
        tally.botClicks() + fresh.size() - people.size(),
        breakdowns,
        tally.keptAtLeastUntil(purgeAt(visits)));
  }

  private String name(Dimension dimension, LinkEvent.Source source) {
    return switch (dimension) {
      case REFERRERS -> requireNonNullElse(source.referrer(), "direct");
      case COUNTRIES -> requireNonNullElse(source.country(), UserAgents.UNKNOWN);
      case DEVICES -> agent(source).device();
      case BROWSERS -> agent(source).browser();
      case SYSTEMS -> agent(source).system();
    };
  }

  private UserAgents.Agent agent(LinkEvent.Source source) {
    return agents.of(requireNonNullElse(source.agent(), ""));
  }

  /** Null, for never, if one of the links is permanent. */
  private @Nullable Instant purgeAt(List<? extends LinkEvent> events) {
    Instant latest =
        events.stream()
            .map(event -> requireNonNullElse(event.link().expiresAt(), Instant.MAX))
            .max(Comparator.naturalOrder())
            .orElseThrow();
    return latest.equals(Instant.MAX) ? null : latest.plus(retention);
  }

  private static <T> Stream<T> only(Class<T> kind, List<LinkEvent> events) {
    return events.stream().filter(kind::isInstance).map(kind::cast);
  }
}
