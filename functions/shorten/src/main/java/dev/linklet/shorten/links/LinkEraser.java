package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.LinkEvent;
import dev.linklet.event.Log;
import dev.linklet.fault.WriteAttempts;
import dev.linklet.link.Change;
import dev.linklet.link.HistoryStore;
import dev.linklet.link.Link;
import dev.linklet.link.LinkVersion;
import dev.linklet.link.StoredLink;
import dev.linklet.stats.ClickStore;
import java.time.InstantSource;
import java.util.function.Predicate;

/** Deletes a link for good, with every copy of its targets, title and external id. */
public record LinkEraser(
    LinkWriter writer, HistoryStore history, ClickStore clicks, Log log, InstantSource clock) {
  /**
   * The link's own item goes last, so that an erase that is cut off finds it again. False if there
   * was no link, not even a deleted one.
   */
  public boolean erase(Caller caller, LinkAddress address, Predicate<LinkVersion> expected) {
    AccessPolicy.require(caller, Permission.ADMINISTER_LINKS);
    StoredLink stored = writer.read(address);
    Link link = stored.content();
    if (link == null) {
      return false;
    }
    stored.version().require(expected);
    var writes = new WriteAttempts();
    for (int round = 0; round < LinkEditor.ROUNDS; round++) {
      if (stored.holds(link.id())) {
        writer.tryReplace(
            stored,
            stored.holding(
                stored.requireLink(),
                writer.retention(),
                Change.of(Change.Action.DELETED, clock.instant(), caller.keyId())),
            writes);
      } else {
        eraseCopies(link);
        if (!stored.isAbout(link.id())
            || writer.tryReplace(stored, stored.erased(clock.instant()), writes)) {
          log.event(
              LinkEvent.Changed.of(
                  link, LinkEvent.Changed.Kind.ERASE, stored.erased(clock.instant()), true));
          return true;
        }
      }
      stored = writer.read(address);
    }
    throw writes.giveUp("The link");
  }

  private void eraseCopies(Link link) {
    clicks.eraseTargets(link.id(), link.createdAt());
    history.erase(link.id());
    writer.indexer().erase(link);
  }
}
