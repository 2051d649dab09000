package dev.linklet.features.counting;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.toList;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Table;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** Carries one link's tallies into the items that copy from them. */
record RollUp(DayItems days, TotalItems totals, DaySummaries summaries) {
  /** Counting must keep up, so a link with years to fold does some of them with each batch. */
  private static final Duration FOLDING = Duration.ofSeconds(2);

  RollUp(Table table) {
    this(new DayItems(table), new TotalItems(table), new DaySummaries(table));
  }

  void run(List<ClickStore.Written> tallies) {
    UUID linkId = tallies.get(0).key().linkId();
    Map<LocalDate, List<ClickStore.Written>> byDay =
        tallies.stream()
            .collect(
                groupingBy(written -> written.tally().quarter().utcDay(), TreeMap::new, toList()));
    // The total is read after every tally is written, so either it shows a fold or the fold sees
    // the tally.
    Optional<Item> latest = Optional.empty();
    for (List<ClickStore.Written> ofDay : byDay.values()) {
      for (List<ClickStore.Written> ofTarget :
          ofDay.stream().collect(groupingBy(ClickStore.Written::key)).values()) {
        latest = Stream.concat(raise(ofTarget).stream(), latest.stream()).findFirst();
      }
    }
    latest
        .or(() -> totals.get(linkId))
        .ifPresent(
            total -> {
              byDay.keySet().stream()
                  .filter(day -> TotalItems.isFolded(total, day))
                  .forEach(day -> summaries.write(linkId, day));
              fold(total, new TimeSlice(FOLDING));
            });
  }

  /** False if there is more to fold. */
  boolean fold(Item from, TimeSlice time) {
    Optional<Item> total = Optional.of(from);
    for (Map<String, Long> due = TotalItems.due(from);
        !due.isEmpty();
        due = total.map(TotalItems::due).orElse(Map.of())) {
      if (time.isOver()) {
        return false;
      }
      total = totals.fold(total.orElseThrow(), due);
      Map<LocalDate, Long> clicks =
          due.entrySet().stream()
              .collect(
                  groupingBy(
                      counter -> TotalItems.day(counter.getKey()),
                      summingLong(Map.Entry::getValue)));
      clicks.values().removeIf(count -> count < DaySummaries.FEWEST_TALLIES);
      total.ifPresent(
          folded ->
              Concurrently.forEach(clicks.keySet(), day -> summaries.write(folded.id("id"), day)));
    }
    return true;
  }

  /** Takes one target's tallies of one day, and gives the total if it was written. */
  private Optional<Item> raise(List<ClickStore.Written> tallies) {
    ClickKey key = tallies.get(0).key();
    List<Tally> clicked =
        tallies.stream()
            .map(ClickStore.Written::tally)
            .filter(tally -> tally.clicks() > 0)
            .toList();
    ClickTotal times =
        clicked.stream().map(Tally::people).reduce(ClickTotal.NONE, ClickTotal::plus);
    // Where a higher count is there already, whoever wrote it also carries it on to the total.
    return clicked.stream()
        .flatMap(tally -> days.raise(key, tally).stream())
        .reduce((_earlier, later) -> later)
        .map(
            day -> {
              Item total =
                  totals.raise(
                      key,
                      clicked.get(0).quarter().utcDay(),
                      new ClickTotal(Counters.sum(day), times.first(), times.last()),
                      day.purgeAt());
              // An erase marks the total before it looks for targets, so one of the two finds this
              // one.
              if (TotalItems.isErased(total)) {
                days.removeTarget(DayItems.key(key, clicked.get(0).quarter().utcDay()));
              }
              return total;
            });
  }
}
