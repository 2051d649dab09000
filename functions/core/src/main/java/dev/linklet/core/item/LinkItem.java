package dev.linklet.core.item;

import static java.util.stream.Collectors.toMap;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.Receipt;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.rule.Rules;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored link as an item. A deleted link has its id under another name. */
public final class LinkItem {
  public static final ItemKind KIND = new ItemKind("link#", "link", 3);
  public static final String REVISION = "revision";
  static final String VISITS = "visits";

  // A receipt is one attribute for each of these prefixes, followed by its name.
  static final String RECEIPT_TIME = "r:";
  static final String RECEIPT_NUMBER = "n:";
  static final String RECEIPT_RULE = "u:";
  static final List<String> RECEIPT_PARTS = List.of(RECEIPT_TIME, RECEIPT_NUMBER, RECEIPT_RULE);

  private static final String ID = "id";
  private static final String DELETED_ID = "deletedId";

  /** A create is written this soon after its link is dated. */
  private static final Duration CREATING = Duration.ofSeconds(3);

  private LinkItem() {}

  public static Key key(LinkAddress address) {
    return KIND.key(address.key());
  }

  public static Item write(Key key, StoredLink stored) {
    Item item = Item.at(key).withAll(editable(stored));
    Link link = stored.content();
    if (link == null) {
      return item;
    }
    Origin origin = link.origin();
    return item.with("createdAt", origin.createdAt())
        .with("campaign", origin.campaign())
        .with("externalId", origin.externalId())
        .with("importedClicks", origin.importedClicks() == 0 ? null : origin.importedClicks())
        .with("reservation", origin.reservation())
        .with("generated", origin.codeGenerated() ? true : null)
        .with(VISITS, link.visits());
  }

  /** The attributes that a change writes. Spent visits and their receipts are not among them. */
  public static Map<String, @Nullable Object> editable(StoredLink stored) {
    var values = new HashMap<String, @Nullable Object>();
    Change change = stored.change();
    values.put(REVISION, stored.revision());
    values.put(
        "change",
        Item.empty()
            .with(REVISION, stored.revision())
            .with("action", change.action())
            .with("at", change.at())
            .with("by", change.by())
            .with("operation", change.operation()));
    values.put(Schema.PURGE_AT, Item.ttl(stored.purgeAt()));
    Link link = stored.content();
    if (link != null) {

      values.put(ID, stored.isDeleted() ? null : link.id());
      values.put(DELETED_ID, stored.isDeleted() ? link.id() : null);

      values.put("workspace", link.workspace().stored());
      values.put("member", link.origin().campaignId());
      values.put("owner", link.owner());
      values.put("locked", link.locked() ? true : null);
      values.putAll(OptionAttributes.write(link.options()));
    }
    return values;
  }

  public static StoredLink read(Item item) {
    return read(LinkAddress.ofKey(KIND.nameOf(item)), item);
  }

  public static StoredLink read(LinkAddress address, Item item) {
    Link link =
        item.has(ID) || item.has(DELETED_ID)
            ? new Link(
                item.id(item.has(ID) ? ID : DELETED_ID),
                Workspace.ofStored(item.textOrNull("workspace")),
                address,
                origin(item),
                item.textOrNull("owner"),
                item.flag("locked"),
                OptionAttributes.read(item),
                (int) item.number(VISITS))
            : null;
    Map<String, Receipt> receipts =
        item.numbers(RECEIPT_TIME).keySet().stream()
            .collect(toMap(name -> name, name -> receipt(item, name)));
    return new StoredLink(
        address, item.number(REVISION), link, change(item), item.purgeAt(), receipts);
  }

  private static Receipt receipt(Item item, String name) {
    return new Receipt(
        item.time(RECEIPT_TIME + name),
        (int) item.numberOr(RECEIPT_NUMBER + name, 0),
        (int) item.numberOr(RECEIPT_RULE + name, Rules.DEFAULT));
  }

  private static Origin origin(Item item) {
    return new Origin(
        item.time("createdAt"),
        item.textOrNull("campaign"),
        Origin.campaignIdOf(item.textOrNull("member")),
        item.textOrNull("externalId"),
        (int) item.numberOr("importedClicks", 0),
        item.textOrNull("reservation"),
        item.flag("generated"));
  }

  private static Change change(Item item) {
    if (item.has("change") && item.nested("change").number(REVISION) == item.number(REVISION)) {
      Item change = item.nested("change");
      return new Change(
          Values.choice("action", change.text("action"), Change.Action.class),
          change.time("at"),
          change.textOrNull("by"),
          change.textOrNull("operation"));
    }
    // The first release says nothing of its writes, but its revisions count from the clock too.
    Instant at = item.time(REVISION);
    if (!item.has(ID)) {
      return Change.of(Change.Action.DELETED, at, null);
    }
    boolean untouched = !item.has("change") && at.isBefore(item.time("createdAt").plus(CREATING));
    return untouched
        ? Change.of(Change.Action.CREATED, at, item.textOrNull("owner"))
        : Change.of(Change.Action.EDITED, at, null);
  }
}
