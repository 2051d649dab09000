package dev.linklet.dynamo;

import static java.util.stream.Collectors.toSet;

import dev.linklet.event.LinkEvent;
import dev.linklet.fault.Concurrently;
import dev.linklet.fault.TimeSlice;
import dev.linklet.stats.ClickKey;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.ClickTotal;
import dev.linklet.stats.Days;
import dev.linklet.stats.QuarterHour;
import dev.linklet.stats.Tally;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The counters in DynamoDB, without transactions. A tally holds its counts and the record of what
 * it has counted in one item; the day items and totals are copies. docs/architecture.md has the
 * layout.
 */
public record DynamoClicks(Table table) implements ClickStore {
  @Override
  public Tally read(ClickKey link, QuarterHour quarter) {
    return table
        .get(TallyItem.key(link, quarter))
        .map(TallyItem::read)
        .orElseGet(() -> Tally.empty(quarter));
  }

  @Override
  public boolean replace(ClickKey link, Tally tally) {
    return table.put(
        TallyItem.write(link, tally),
        new Expression()
            .whenStill("revision", tally.revision() == 1 ? null : tally.revision() - 1));
  }

  @Override
  public void rollUp(List<Written> tallies) {
    new RollUp(table).run(tallies);
  }

  @Override
  public boolean compact(UUID linkId, TimeSlice time) {
    return new TotalItems(table)
        .get(linkId)
        .map(total -> new RollUp(table).fold(total, time))
        .orElse(true);
  }

  @Override
  public void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt) {
    new DayItems(table).addCreated(links, purgeAt);
  }

  @Override
  public Map<UUID, ClickTotal> totals(Set<UUID> linkIds) {
    return new TotalItems(table).read(linkIds);
  }

  @Override
  public void tallies(UUID linkId, Days days, Consumer<Tally> each) {
    new DaySummaries(table).read(linkId, days.firstQuarter(), days.lastQuarter(), each);
  }

  @Override
  public void activity(Days days, Activity activity) {
    new DayItems(table).tell(days, activity);
  }

  @Override
  public void markSecret(UUID linkId) {
    table.put(Item.at(ItemKind.SECRET_MARK.key(linkId)).with("id", linkId), new Expression());
  }

  @Override
  public Set<UUID> markedSecret(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(ItemKind.SECRET_MARK::key).toList()).stream()
        .map(item -> item.id("id"))
        .collect(toSet());
  }

  @Override
  public void remove(UUID partId) {
    table.deletePartition(ItemKind.TALLY.partition(partId));
  }

  @Override
  public void eraseTargets(UUID linkId, Instant createdAt) {
    new TotalItems(table).markErased(linkId);
    var keys = new HashSet<Item.Key>();
    table.query(
        TallyItem.all(linkId),
        item ->
            keys.add(
                DayItems.key(
                    linkId, TallyItem.read(item).quarter().utcDay(), TallyItem.targetHash(item))));
    var days = new DayItems(table);
    Concurrently.forEach(keys, days::removeTarget);
    days.eraseCreated(linkId, QuarterHour.of(createdAt).utcDay());
  }
}
