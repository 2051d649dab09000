package dev.linklet.redirect.visit;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.link.Destination;
import dev.linklet.link.Link;
import dev.linklet.link.Numbering;
import dev.linklet.link.Receipt;
import java.time.Instant;

/** Logs visits, numbering each link's so that a consumer can tell exactly which it has counted. */
public final class VisitLog {

  private final Log log;
  private final Numbering numbering = new Numbering();

  public VisitLog(Log log) {
    this.log = log;
  }

  /** For a link that has no limit. */
  void record(
      LinkAddress address,
      Destination destination,
      boolean secret,
      Receipt receipt,
      LinkEvent.Source source) {
    var link =
        LinkEvent.Subject.of(address, destination, secret, destination.targetOf(receipt.rule()));
    log.event(
        new LinkEvent.Visited(
            receipt.at(),
            link,
            numbering.next(link.id()),
            source,
            destination.rules().nameOf(receipt.rule()),
            false));
  }

  void recordSpent(Link link, Receipt receipt, LinkEvent.Source source) {
    log.event(LinkEvent.Visited.spending(link, receipt, source));
  }

  void recordUnsettled(Link link, Instant triedAt) {
    log.event(LinkEvent.Unsettled.of(link, triedAt));
  }
}
