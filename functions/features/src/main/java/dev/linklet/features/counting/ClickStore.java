package dev.linklet.features.counting;

import static dev.linklet.platform.table.Condition.still;
import static java.util.stream.Collectors.toSet;

import dev.linklet.contract.report.ClickKey;
import dev.linklet.contract.report.DailyReportBuilder;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.TimeSlice;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The counters. Every write may be repeated, or overtaken by a later one, without changing a count
 * or shortening its life. A tally holds its counts and the record of what it has counted in one
 * item; the day items and totals are copies. docs/architecture.md has the layout.
 */
public record ClickStore(Table table) {
  private static final ItemKind SECRET_MARK = new ItemKind("clicks#", "secret", 1);

  /** A tally as it is stored, and whose it is. */
  public record Written(ClickKey key, Tally tally) {}

  public Tally read(ClickKey link, QuarterHour quarter) {
    return table
        .get(TallyItem.key(link, quarter))
        .map(TallyItem::read)
        .orElseGet(() -> Tally.empty(quarter));
  }

  /** Writes the tally if the stored one is the revision before it. After false, read again. */
  public boolean replace(ClickKey link, Tally tally) {
    return table.put(
        TallyItem.write(link, tally),
        still("revision", tally.revision() == 1 ? null : tally.revision() - 1));
  }

  /**
   * Carries one link's tallies, oldest first, into the days' figures and its total. A lower count
   * changes nothing.
   */
  public void rollUp(List<Written> tallies) {
    new RollUp(table).run(tallies);
  }

  /**
   * Shrinks what a link's past costs to read, for as long as there is time. False if there is more
   * to do.
   */
  public boolean compact(UUID linkId, TimeSlice time) {
    return new TotalItems(table)
        .get(linkId)
        .map(total -> new RollUp(table).fold(total, time))
        .orElse(true);
  }

  /** Takes links that were all made on one UTC day. */
  public void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt) {
    new DayItems(table).addCreated(links, purgeAt);
  }

  /** People's clicks of all time. Links that have none are left out. */
  public Map<UUID, ClickTotal> totals(Set<UUID> linkIds) {
    return new TotalItems(table).read(linkIds);
  }

  /**
   * The clicks come by quarter, but a day's breakdowns and crawlers may all come with one of its
   * quarters.
   */
  public void tallies(UUID linkId, Days days, Consumer<Tally> each) {
    new DaySummaries(table).read(linkId, days.firstQuarter(), days.lastQuarter(), each);
  }

  public void activity(Days days, DailyReportBuilder activity) {
    new DayItems(table).tell(days, activity);
  }

  /** Notes, for ever, that the targets logged for this link have become a secret. */
  public void markSecret(UUID linkId) {
    table.put(Item.at(SECRET_MARK.key(linkId)).with("id", linkId));
  }

  /** Those of the links that were so marked. */
  public Set<UUID> markedSecret(Set<UUID> linkIds) {
    return table.getAll(linkIds.stream().map(SECRET_MARK::key).toList()).stream()
        .map(item -> item.id("id"))
        .collect(toSet());
  }

  /** Removes all that is filed under a campaign's part. */
  public void remove(UUID partId) {
    table.deletePartition(TallyItem.KIND.partition(partId));
  }

  /**
   * Removes the link's targets and keeps them out, however often its lines come again. Its counts
   * stay.
   */
  public void eraseTargets(UUID linkId, Instant createdAt) {
    new TotalItems(table).markErased(linkId);
    var keys = new HashSet<Key>();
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
