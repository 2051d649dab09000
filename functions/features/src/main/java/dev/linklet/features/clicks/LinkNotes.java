package dev.linklet.features.clicks;

import static java.util.stream.Collectors.toMap;

import dev.linklet.contract.files.LinkNote;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.UUID;

/**
 * Changes that cannot wait for the log, from which the catalogue learns minutes later. Every answer
 * also asks here, and a note goes once the catalogue has it.
 */
public record LinkNotes(Table table, Seal seal, InstantSource clock, Log log) {
  /** A search reads each noted link from the table, and so no more than these. */
  public static final int MOST_READ = 1000;

  private static final ItemKind NOTE = new ItemKind("link-notes", "", 1);

  public LinkNotes(Dependencies instance) {
    this(instance.table(), instance.settings().fileSeal(), instance.clock(), instance.log());
  }

  /** Comes before a write of {@code next} that leaves no line in the log. */
  public void addChanged(StoredLink next) {
    table.put(changed(next));
  }

  /** Comes before the write that takes a link to another workspace. */
  public void addMoved(StoredLink next) {
    table.put(item(next.requireLink(), LinkNote.Kind.MOVED, clock.instant(), next.revision()));
  }

  /**
   * Has searches show these stored changes at once. The log tells of them too, so a failure is only
   * logged.
   */
  public void tellOf(List<StoredLink> changes) {
    try {
      table.putAll(
          changes.stream()
              .filter(stored -> stored.content() != null)
              .limit(MOST_READ)
              .collect(
                  toMap(
                      stored -> stored.requireLink().id(),
                      this::changed,
                      (_earlier, later) -> later))
              .values()
              .stream()
              .toList());
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
    }
  }

  private Item changed(StoredLink stored) {
    return item(stored.requireLink(), LinkNote.Kind.CHANGED, clock.instant(), stored.revision());
  }

  /** Comes before the write of {@code next}. */
  public void addSecret(StoredLink next) {
    Link link = next.requireLink();
    table.put(
        item(link, LinkNote.Kind.MADE_SECRET, next.change().at(), next.revision())
            .with("owner", link.owner()));
  }

  public void addErased(Link link, Instant now) {
    table.put(item(link, LinkNote.Kind.ERASED, now, now.toEpochMilli()));
  }

  /** For a link that has left the table. */
  public void addErased(UUID linkId, Workspace workspace, LinkAddress address, Instant now) {
    table.put(item(linkId, workspace, LinkNote.Kind.ERASED, address, now).with("revision", now));
  }

  public List<LinkNote> list() {
    return table.query(NOTE.partition("")).stream().map(LinkNotes::note).toList();
  }

  /** Does nothing if the note has been written again since it was read. */
  public void remove(LinkNote note) {
    table.delete(key(note.link(), note.kind()), Condition.equal("revision", note.revision()));
  }

  private Item item(Link link, LinkNote.Kind kind, Instant time, long revision) {
    return item(link.id(), link.workspace(), kind, link.address(), time)
        .with("revision", revision)
        .with("campaignId", link.origin().campaignId());
  }

  private Item item(
      UUID linkId, Workspace workspace, LinkNote.Kind kind, LinkAddress address, Instant time) {
    return Item.at(key(linkId, kind))
        .with("id", linkId)
        .with("workspace", workspace.stored())
        .with("kind", kind)
        .with("at", time)
        .with("address", seal.close(address.key()));
  }

  private static LinkNote note(Item item) {
    return new LinkNote(
        item.id("id"),
        Workspace.ofStored(item.textOrNull("workspace")).id(),
        Values.choice("kind", item.text("kind"), LinkNote.Kind.class),
        item.time("at"),
        item.number("revision"),
        item.text("address"),
        /* secret= */ true,
        item.textOrNull("owner"),
        item.has("campaignId") ? item.id("campaignId") : null,
        null);
  }

  private static Key key(UUID linkId, LinkNote.Kind kind) {
    return NOTE.key("", linkId + "#" + Values.spelling(kind));
  }
}
