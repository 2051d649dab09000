package dev.linklet.redirect.visit;

import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.event.EventLog;
import dev.linklet.core.event.LinkEvent;
import dev.linklet.core.link.Destination;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Receipt;
import java.time.Instant;

/** Logs visits, numbering each link's so that a consumer can tell exactly which it has counted. */
public final class VisitLog {

  private final EventLog log;
  private final Numbering numbering = new Numbering();

  private final VisitorHashes hashes;

  public VisitLog(EventLog log, VisitorHashes hashes) {
    this.log = log;
    this.hashes = hashes;
  }

  /** For a link that has no limit. */
  void record(LinkAddress address, Destination destination, Receipt receipt, Visitor visitor) {
    var link = LinkEvent.Subject.of(address, destination, destination.targetOf(receipt.rule()));
    log.write(
        new LinkEvent.Visited(
            receipt.at(),
            link,
            numbering.next(link.id()),
            source(visitor, receipt),
            destination.options().rules().nameOf(receipt.rule()),
            false));
  }

  void recordSpent(Link link, Receipt receipt, Visitor visitor) {
    log.write(LinkEvent.Visited.spending(link, receipt, source(visitor, receipt)));
  }

  private LinkEvent.Source source(Visitor visitor, Receipt receipt) {
    return visitor.source().withVisitor(hashes.of(visitor, receipt.at()));
  }

  void recordUnsettled(Link link, Instant triedAt) {
    log.write(LinkEvent.Unsettled.of(link, triedAt));
  }
}
