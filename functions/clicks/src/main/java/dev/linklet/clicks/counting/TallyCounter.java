package dev.linklet.clicks.counting;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.report.Breakdown;
import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.CountedRanges;
import dev.linklet.contract.report.Dimension;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.features.counting.ClickStore;
import dev.linklet.features.counting.QuarterHour;
import dev.linklet.features.counting.Tally;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.table.Lifetimes;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds clicks to one tally, each of them once. */
record TallyCounter(ClickStore store, UserAgents agents) {
  /**
   * Names in each of a tally's breakdowns, so that endless distinct referrers cannot outgrow its
   * item.
   */
  private static final int ROWS = 60;

  /** Each round has a winner, so this many consumers can collide on one tally. */
  private static final int ROUNDS = 50;

  /** The clicks share a key and a quarter of an hour. */
  ClickStore.Written count(List<Click> clicks) {
    ClickKey key = clicks.get(0).key();
    QuarterHour quarter = QuarterHour.of(clicks.get(0).at());
    // A link's first click, and a writer's first on it, mostly begin a tally.
    boolean likelyNew =
        !key.isCampaignPart() && clicks.stream().anyMatch(click -> click.serial().number() == 1);
    for (int round = 0; round < ROUNDS; round++) {
      Tally before = likelyNew && round == 0 ? Tally.empty(quarter) : store.read(key, quarter);
      Tally after = plus(before, clicks);
      if (after.revision() == before.revision() || store.replace(key, after)) {
        return new ClickStore.Written(key, after);
      }
    }
    throw StoreUnavailable.contended("A tally");
  }

  private Tally plus(Tally tally, List<Click> clicks) {
    CountedRanges counted = CountedRanges.parse(tally.counted());
    List<Click> fresh = clicks.stream().filter(click -> counted.add(click.serial())).toList();
    if (fresh.isEmpty()) {
      return tally;
    }
    List<Click> people = fresh.stream().filter(click -> agents.isPerson(click.source())).toList();
    var breakdowns = new EnumMap<Dimension, Map<String, Long>>(Dimension.class);
    for (Dimension dimension : Dimension.values()) {
      var breakdown = new Breakdown(ROWS);
      tally.breakdown(dimension).forEach(breakdown::add);
      people.stream()
          .flatMap(click -> Stream.ofNullable(name(dimension, click)))
          .forEach(name -> breakdown.add(name, 1));
      breakdowns.put(dimension, breakdown.counts());
    }
    return new Tally(
        tally.quarter(),
        tally.revision() + 1,
        counted.toString(),
        people.stream()
            .map(click -> ClickTotal.one(click.at()))
            .reduce(tally.people(), ClickTotal::plus),
        tally.botClicks() + fresh.size() - people.size(),
        breakdowns,
        Lifetimes.longest(
            Stream.concat(Stream.of(tally.purgeAt()), fresh.stream().map(Click::purgeAt))));
  }

  private @Nullable String name(Dimension dimension, Click click) {
    LinkEvent.Source source = click.source();
    return switch (dimension) {
      case REFERRERS -> requireNonNullElse(source.referrer(), "direct");
      case COUNTRIES -> requireNonNullElse(source.country(), UserAgents.UNKNOWN);
      case DEVICES -> agent(source).device();
      case BROWSERS -> agent(source).browser();
      case SYSTEMS -> agent(source).system();
      case RULES -> click.rule();
    };
  }

  private UserAgents.Agent agent(LinkEvent.Source source) {
    return agents.of(requireNonNullElse(source.agent(), ""));
  }
}
