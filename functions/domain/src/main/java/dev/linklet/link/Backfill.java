package dev.linklet.link;

import dev.linklet.fault.Concurrently;
import dev.linklet.fault.TimeSlice;
import java.time.Duration;
import java.time.InstantSource;

/**
 * Gives every link what an earlier release did not store, a little at a time. Any number of
 * instances may take steps at once, so the work must be harmless to repeat.
 */
public final class Backfill {
  private static final int PAGE = 400;

  /** The earlier release still writes while a deploy lasts, so a second pass follows the first. */
  private static final int PASSES = 2;

  private static final Duration BETWEEN_PASSES = Duration.ofHours(1);

  private final String name;
  private final Work work;
  private final LinkStore links;
  private final Backfills store;
  private final InstantSource clock;
  private volatile Backfills.Progress known = Backfills.Progress.NONE;

  /** What is done for each link. */
  public interface Work {
    /** False if the time ran out first, so that the link must come up again. */
    boolean finish(StoredLink stored, TimeSlice time);
  }

  public Backfill(String name, Work work, LinkStore links, Backfills store, InstantSource clock) {
    this.name = name;
    this.work = work;
    this.links = links;
    this.store = store;
    this.clock = clock;
  }

  public static Backfill ofTags(
      LinkIndex index, LinkStore links, Backfills store, InstantSource clock) {
    return new Backfill(
        "composed-tags",
        (stored, _time) -> {
          index.add(IndexEntry.of(stored), stored.revision());
          return true;
        },
        links,
        store,
        clock);
  }

  /** Does what fits in the time, and tells whether every link has been reached. */
  public boolean advance(Duration time) {
    if (isDue(known)) {
      var slice = new TimeSlice(time);
      Backfills.Progress progress = store.read(name);
      while (isDue(progress) && !slice.isOver()) {
        progress = step(progress, slice);
      }
      known = progress;
    }
    return known.passes() > 0;
  }

  private boolean isDue(Backfills.Progress progress) {
    return progress.passes() < PASSES
        && (progress.cursor() != null
            || !clock.instant().isBefore(progress.at().plus(BETWEEN_PASSES)));
  }

  private Backfills.Progress step(Backfills.Progress from, TimeSlice time) {
    Page<StoredLink> page = links.list(from.cursor(), PAGE);
    if (Concurrently.map(page.items(), stored -> work.finish(stored, time)).contains(false)) {
      return from;
    }
    var reached =
        new Backfills.Progress(
            from.passes() + (page.next() == null ? 1 : 0), page.next(), clock.instant());
    store.save(name, reached);
    return reached;
  }
}
