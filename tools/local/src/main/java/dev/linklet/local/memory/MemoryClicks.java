package dev.linklet.local.memory;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.linklet.event.LinkEvent;
import dev.linklet.fault.TimeSlice;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.ClickTotal;
import dev.linklet.stats.Days;
import dev.linklet.stats.QuarterHour;
import dev.linklet.stats.Tally;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counters in maps. Totals and days are added up from the tallies when they are asked for. */
final class MemoryClicks implements ClickStore {
  private record Place(ClickKey link, QuarterHour quarter) {}

  private final Map<UUID, Map<Place, Tally>> tallies = new ConcurrentHashMap<>();
  private final Queue<LinkEvent.Created> created = new ConcurrentLinkedQueue<>();
  private final Set<UUID> erased = ConcurrentHashMap.newKeySet();
  private final Set<UUID> secret = ConcurrentHashMap.newKeySet();

  @Override
  public Tally read(ClickKey link, QuarterHour quarter) {
    return of(link.linkId()).getOrDefault(new Place(link, quarter), Tally.empty(quarter));
  }

  @Override
  public synchronized boolean replace(ClickKey link, Tally tally) {
    boolean next = read(link, tally.quarter()).revision() == tally.revision() - 1;
    if (next) {
      tallies
          .computeIfAbsent(link.linkId(), _id -> new ConcurrentHashMap<>())
          .put(new Place(link, tally.quarter()), tally);
    }
    return next;
  }

  @Override
  public void rollUp(List<Written> written) {}

  @Override
  public boolean compact(UUID linkId, TimeSlice time) {
    return true;
  }

  @Override
  public void markSecret(UUID linkId) {
    secret.add(linkId);
  }

  @Override
  public Set<UUID> markedSecret(Set<UUID> linkIds) {
    return linkIds.stream().filter(secret::contains).collect(toSet());
  }

  @Override
  public void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt) {
    created.addAll(links);
  }

  @Override
  public Map<UUID, ClickTotal> totals(Set<UUID> linkIds) {
    return linkIds.stream()
        .filter(tallies::containsKey)
        .collect(
            toMap(
                id -> id,
                id ->
                    of(id).values().stream()
                        .map(Tally::people)
                        .reduce(ClickTotal.NONE, ClickTotal::plus)));
  }

  @Override
  public void tallies(UUID linkId, Days days, Consumer<Tally> each) {
    of(linkId).values().stream()
        .filter(tally -> days.contains(tally.quarter().start()))
        .forEach(each);
  }

  @Override
  public void activity(Days days, Activity activity) {
    created.stream()
        .filter(made -> days.contains(made.at()))
        .forEach(made -> activity.created(shown(ClickKey.of(made.link()))));
    tallies
        .values()
        .forEach(
            places ->
                places.forEach(
                    (place, tally) -> {
                      if (tally.clicks() > 0
                          && !place.link().isCampaignPart()
                          && days.contains(tally.quarter().start())) {
                        activity.clicked(shown(place.link()), tally.clicks());
                      }
                    }));
  }

  @Override
  public void remove(UUID partId) {
    tallies.remove(partId);
  }

  @Override
  public void eraseTargets(UUID linkId, Instant createdAt) {
    erased.add(linkId);
  }

  private ClickKey shown(ClickKey key) {
    return erased.contains(key.linkId()) ? new ClickKey(key.linkId(), key.address(), null) : key;
  }

  private Map<Place, Tally> of(UUID linkId) {
    return tallies.getOrDefault(linkId, Map.of());
  }
}
