package dev.linklet.redirect.visit;

import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.link.Destination;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.Numbering;
import dev.linklet.link.Receipt;
import dev.linklet.link.Serial;

/** Logs visits, numbering each link's so that a consumer can tell exactly which it has counted. */
public final class VisitLog {
  /** The writer's name for visits that the store numbered. No instance draws one so short. */
  private static final String SPENT_VISITS = "spent";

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

  /**
   * The receipt gives the line its time and serial, so a visit counts once however often it is
   * delivered.
   */
  void recordSpent(Link link, Receipt receipt, LinkEvent.Source source) {
    LinkOptions options = link.options();
    log.event(
        new LinkEvent.Visited(
            receipt.at(),
            LinkEvent.Subject.of(link, null),
            new Serial(SPENT_VISITS, receipt.number()),
            source,
            options.rules().nameOf(receipt.rule()),
            receipt.number() == options.visitLimit().orElse(0)));
  }
}
