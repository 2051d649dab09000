package dev.linklet.redirect.visit;

import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.link.Receipt;
import dev.linklet.text.RandomText;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Logs visits, numbering each link's 1, 2, 3... so that a consumer can tell exactly which it has
 * counted.
 */
public final class VisitLog {
  /** Past this many links the numbering starts over under a new name, which bounds memory. */
  private static final int CAPACITY = 100_000;

  /** The writer's name for visits that the store numbered. No instance draws one so short. */
  private static final String SPENT_VISITS = "spent";

  private final Log log;
  private final Map<UUID, Long> numbers = new HashMap<>();

  /**
   * Chosen at the first visit, never at start-up, or instances restored from one snapshot would
   * share it.
   */
  private @Nullable String writer;

  public VisitLog(Log log) {
    this.log = log;
  }

  void record(Instant at, LinkEvent.Subject link, LinkEvent.Source source) {
    log.event(new LinkEvent.Visited(at, link, next(link.id()), source));
  }

  /**
   * The receipt gives the line its time and serial, so a visit counts once however often it is
   * delivered.
   */
  void recordSpent(Receipt receipt, LinkEvent.Subject link, LinkEvent.Source source) {
    log.event(
        new LinkEvent.Visited(
            receipt.at(), link, new LinkEvent.Serial(SPENT_VISITS, receipt.number()), source));
  }

  private synchronized LinkEvent.Serial next(UUID linkId) {
    if (writer == null || numbers.size() >= CAPACITY) {
      writer = RandomText.base62(10);
      numbers.clear();
    }
    return new LinkEvent.Serial(writer, numbers.merge(linkId, 1L, Long::sum));
  }
}
