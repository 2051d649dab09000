package dev.linklet.shorten.links;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.code.LinkAddress;
import dev.linklet.fault.WriteAttempts;
import dev.linklet.link.Link;
import dev.linklet.link.LinkDetails;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.LinkVersion;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.targets.TargetRules;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;

/**
 * Changes and deletes links. Each write is conditional on what was read, so none undoes another.
 */
public record LinkEditor(
    LinkWriter writer,
    LinkReader reader,
    TargetRules targets,
    Settings settings,
    InstantSource clock) {
  /** Each round has a winner, so this many editors can collide and all succeed. */
  private static final int ROUNDS = 25;

  public LinkDetails edit(
      Caller caller, LinkAddress address, LinkPatch patch, Predicate<LinkVersion> expected) {
    Instant asked = clock.instant();
    var context = new LinkPatch.Context(asked, asked, settings.defaultTtl(), targets::admit);
    var writes = new WriteAttempts();
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = writer.read(address);
      Link link = before.linkAt(now).orElseThrow(Link::notFound);
      AccessPolicy.requireChange(caller, link);
      Link edited = link.with(patch.applyTo(link.options(), context));
      // After the first round, the change that is found may be this request's own.
      if (round == 0 || !edited.equals(link)) {
        before.version().require(expected);
      }
      if (edited.equals(link)) {
        writer.confirmChanged(before, now);
        return reader.detailsAfterWrite(before);
      }
      Optional<StoredLink> after = writer.tryEdit(before, edited, writes);
      if (after.isPresent()) {
        return reader.detailsAfterWrite(after.get());
      }
    }
    throw writes.giveUp("The link");
  }

  /** False if there was no link. */
  public boolean delete(Caller caller, LinkAddress address, Predicate<LinkVersion> expected) {
    var writes = new WriteAttempts();
    UUID deleting = null;
    for (int round = 0; round < ROUNDS; round++) {
      Instant now = clock.instant();
      StoredLink before = writer.read(address);
      Link link = before.linkAt(now).orElse(null);
      if (link == null || (deleting != null && !before.holds(deleting))) {
        writer.confirmChanged(before, now);
        return deleting != null;
      }
      AccessPolicy.requireChange(caller, link);
      before.version().require(expected);
      deleting = link.id();
      if (writer.tryDelete(before, writes)) {
        return true;
      }
    }
    throw writes.giveUp("The link");
  }
}
