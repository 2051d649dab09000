package dev.linklet.features.clicks;

import dev.linklet.contract.files.LinkNote;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.StoredLink;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The links that were just erased or made secret. The catalogue learns of a change from the log,
 * minutes later, so every answer also asks here. A note goes once the catalogue has it.
 */
public record HiddenLinks(Table table, Seal seal) {
  private static final ItemKind NOTE = new ItemKind("hidden-links", "", 1);

  public HiddenLinks(Dependencies instance) {
    this(instance.table(), instance.settings().fileSeal());
  }

  /** Comes before the write of {@code next}. */
  public void addSecret(StoredLink next) {
    Link link = next.requireLink();
    table.put(
        item(
                link.id(),
                LinkNote.Kind.MADE_SECRET,
                link.address(),
                link.origin().campaignId(),
                next.change().at())
            .with("revision", next.revision())
            .with("owner", link.owner()));
  }

  public void addErased(UUID linkId, LinkAddress address, @Nullable UUID campaignId, Instant now) {
    table.put(item(linkId, LinkNote.Kind.ERASED, address, campaignId, now).with("revision", now));
  }

  public List<LinkNote> list() {
    return table.query(NOTE.partition("")).stream().map(HiddenLinks::note).toList();
  }

  /** Does nothing if the note has been written again since it was read. */
  public void remove(LinkNote note) {
    table.delete(key(note.link(), note.kind()), Condition.equal("revision", note.revision()));
  }

  private Item item(
      UUID linkId,
      LinkNote.Kind kind,
      LinkAddress address,
      @Nullable UUID campaignId,
      Instant time) {
    return Item.at(key(linkId, kind))
        .with("id", linkId)
        .with("kind", kind)
        .with("at", time)
        .with("address", seal.close(address.key()))
        .with("campaignId", campaignId);
  }

  private static LinkNote note(Item item) {
    return new LinkNote(
        item.id("id"),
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
