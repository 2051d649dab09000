package dev.linklet.dynamo;

import static java.util.stream.Collectors.toMap;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Change;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.Member;
import dev.linklet.link.Origin;
import dev.linklet.link.Receipt;
import dev.linklet.link.Rules;
import dev.linklet.link.StoredLink;
import dev.linklet.text.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stored link as a DynamoDB item. A deleted link has its id under another name, which is how a
 * reader of version 1 takes it for a tombstone.
 */
final class LinkItem {
  static final String REVISION = "revision";
  static final String VISITS = "visits";

  // A receipt is one attribute for each of these prefixes, followed by its name.
  static final String RECEIPT_TIME = "r:";
  static final String RECEIPT_NUMBER = "n:";
  static final String RECEIPT_RULE = "u:";
  static final List<String> RECEIPT_PARTS = List.of(RECEIPT_TIME, RECEIPT_NUMBER, RECEIPT_RULE);

  /** What the shards of the list of deleted links begin with. */
  static final String DELETED_LIST = "deleted#";

  private static final String ID = "id";
  private static final String DELETED_ID = "deletedId";
  private static final int LONGEST_FIRST_TARGET = 4096;

  /** A create is written this soon after its link is dated. */
  private static final Duration CREATING = Duration.ofSeconds(3);

  private LinkItem() {}

  static Item.Key key(LinkAddress address) {
    return ItemKind.LINK.key(address.key());
  }

  static Item write(Item.Key key, StoredLink stored) {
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
        .with(VISITS, link.visits())
        .with(Schema.LIST_POSITION, link.position());
  }

  /** The attributes that a change writes. Spent visits and their receipts are not among them. */
  static Map<String, @Nullable Object> editable(StoredLink stored) {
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
      values.put(
          ItemKind.VERSION, stored.isDeleted() || isOrdinary(link) ? ItemKind.FIRST_VERSION : 2);
      values.put(ID, stored.isDeleted() ? null : link.id());
      values.put(DELETED_ID, stored.isDeleted() ? link.id() : null);
      values.put(
          Schema.LIST_SHARD, (stored.isDeleted() ? DELETED_LIST : "") + Schema.shard(link.id()));
      values.put("member", link.origin().member());
      values.put("owner", link.owner());
      values.put("locked", link.locked() ? true : null);
      values.putAll(OptionAttributes.write(link.options()));
    }
    return values;
  }

  /**
   * Two releases serve during a deploy, so a link has version 2 only if a reader of version 1 would
   * get it wrong.
   */
  private static boolean isOrdinary(Link link) {
    LinkOptions options = link.options();
    return link.address().domain() == null
        && link.address().code().isPlain()
        && !link.locked()
        && !options.disabled()
        && !link.destination().hasOtherTargets()
        && options.target().text().length() <= LONGEST_FIRST_TARGET;
  }

  static StoredLink read(Item item) {
    return read(LinkAddress.ofKey(ItemKind.LINK.nameOf(item)), item);
  }

  static StoredLink read(LinkAddress address, Item item) {
    Link link =
        item.has(ID) || item.has(DELETED_ID)
            ? new Link(
                item.id(item.has(ID) ? ID : DELETED_ID),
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
        item.has("member") ? Member.parse(item.text("member")) : null,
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
