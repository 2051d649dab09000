package dev.linklet.redirect.visit;

import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.link.Numbering;
import dev.linklet.link.Receipt;
import dev.linklet.link.Serial;
import java.time.Instant;

/** Logs visits, numbering each link's so that a consumer can tell exactly which it has counted. */
public final class VisitLog {
  /** The writer's name for visits that the store numbered. No instance draws one so short. */
  private static final String SPENT_VISITS = "spent";

  private final Log log;
  private final Numbering numbering = new Numbering();

  public VisitLog(Log log) {
    this.log = log;
  }

  void record(Instant at, LinkEvent.Subject link, LinkEvent.Source source) {
    log.event(new LinkEvent.Visited(at, link, numbering.next(link.id()), source));
  }

  /**
   * The receipt gives the line its time and serial, so a visit counts once however often it is
   * delivered.
   */
  void recordSpent(Receipt receipt, LinkEvent.Subject link, LinkEvent.Source source) {
    log.event(
        new LinkEvent.Visited(
            receipt.at(), link, new Serial(SPENT_VISITS, receipt.number()), source));
  }
}
