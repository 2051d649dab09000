package dev.linklet.dynamo;

import static java.util.stream.Collectors.toSet;

import dev.linklet.event.LinkEvent;
import dev.linklet.fault.Concurrently;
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
  public void rollUp(ClickKey link, Tally tally) {
    // If a higher count is there already, whoever wrote it also carries it on to the total.
    var days = new DayItems(table);
    days.raise(link, tally)
        .ifPresent(
            day -> {
              // An erase marks the total before it looks for targets, so one of the two finds this
              // one.
              if (TotalItems.isErased(
                  new TotalItems(table).raise(link, tally, Counters.sum(day), day.purgeAt()))) {
                days.removeTarget(day.key());
              }
            });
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
    if (!days.isEmpty()) {
      table.query(
          TallyItem.between(linkId, days.firstQuarter(), days.lastQuarter()),
          item -> each.accept(TallyItem.read(item)));
    }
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
