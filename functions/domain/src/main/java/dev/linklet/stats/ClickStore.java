package dev.linklet.stats;

import dev.linklet.event.LinkEvent;
import dev.linklet.fault.TimeSlice;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The counters. Every write may be repeated, or overtaken by a later one, without changing a count
 * or shortening its life.
 */
public interface ClickStore {
  /** Takes in what happened on some days. A creation may be told more than once. */
  interface Activity {
    void created(ClickKey link);

    void clicked(ClickKey link, long clicks);
  }

  /** A tally as it is stored, and whose it is. */
  record Written(ClickKey key, Tally tally) {}

  Tally read(ClickKey link, QuarterHour quarter);

  /** Writes the tally if the stored one is the revision before it. After false, read again. */
  boolean replace(ClickKey link, Tally tally);

  /**
   * Carries one link's tallies, oldest first, into the days' figures and its total. A lower count
   * changes nothing.
   */
  void rollUp(List<Written> tallies);

  /**
   * Shrinks what a link's past costs to read, for as long as there is time. False if there is more
   * to do.
   */
  boolean compact(UUID linkId, TimeSlice time);

  /** Takes links that were all made on one UTC day. */
  void addCreated(List<LinkEvent.Created> links, @Nullable Instant purgeAt);

  /** People's clicks of all time. Links that have none are left out. */
  Map<UUID, ClickTotal> totals(Set<UUID> linkIds);

  /**
   * The clicks come by quarter, but a day's breakdowns and crawlers may all come with one of its
   * quarters.
   */
  void tallies(UUID linkId, Days days, Consumer<Tally> each);

  void activity(Days days, Activity activity);

  /** Notes, for ever, that the targets logged for this link have become a secret. */
  void markSecret(UUID linkId);

  /** Those of the links that were so marked. */
  Set<UUID> markedSecret(Set<UUID> linkIds);

  /** Removes all that is filed under a campaign's part. */
  void remove(UUID partId);

  /**
   * Removes the link's targets and keeps them out, however often its lines come again. Its counts
   * stay.
   */
  void eraseTargets(UUID linkId, Instant createdAt);
}
