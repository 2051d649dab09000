package dev.linklet.dynamo;

import static java.util.stream.Collectors.toMap;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.Change;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.LinkType;
import dev.linklet.link.Member;
import dev.linklet.link.Origin;
import dev.linklet.link.PasswordHash;
import dev.linklet.link.Receipt;
import dev.linklet.link.StoredLink;
import dev.linklet.target.Target;
import dev.linklet.text.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A stored link as a DynamoDB item. */
final class LinkItem {
  static final String REVISION = "revision";
  static final String VISITS = "visits";

  // A receipt is one attribute for each of these prefixes, followed by its name.
  static final String RECEIPT_TIME = "r:";
  static final String RECEIPT_NUMBER = "n:";
  static final List<String> RECEIPT_PARTS = List.of(RECEIPT_TIME, RECEIPT_NUMBER);

  private static final int LONGEST_FIRST_TARGET = 4096;

  private LinkItem() {}

  static Item.Key key(LinkAddress address) {
    return ItemKind.LINK.key(address.key());
  }

  static Item write(StoredLink stored) {
    Item item = Item.at(key(stored.address())).withAll(editable(stored));
    Link link = stored.link();
    return link == null
        ? item
        : item.with("id", link.id())
            .with("createdAt", link.createdAt())
            .with("campaign", link.origin().campaign())
            .with("member", link.origin().member())
            .with("externalId", link.origin().externalId())
            .with(
                "importedClicks",
                link.origin().importedClicks() == 0 ? null : link.origin().importedClicks())
            .with("owner", link.owner())
            .with(VISITS, link.visits())
            .with(Schema.LIST_SHARD, Integer.toString(Schema.shard(link.id())))
            .with(Schema.LIST_POSITION, link.position());
  }

  /** The attributes that an edit writes. Spent visits and their receipts are not among them. */
  static Map<String, @Nullable Object> editable(StoredLink stored) {
    var values = new HashMap<String, @Nullable Object>();
    values.put(REVISION, stored.revision());
    values.put(
        "change",
        Item.empty()
            .with(REVISION, stored.revision())
            .with("at", stored.change().at())
            .with("operation", stored.change().operation()));
    values.put(Schema.PURGE_AT, Item.ttl(stored.purgeAt()));
    if (stored.link() != null) {
      LinkOptions options = stored.link().options();
      values.put("url", options.target());
      values.put("type", options.type());
      values.put("startsAt", options.startsAt());
      values.put("expiresAt", options.expiresAt());
      values.put("maxVisits", options.maxVisits());
      values.put("password", options.password() == null ? null : options.password().text());
      values.put("confirm", options.confirm());
      values.put("forwardQuery", options.forwardQuery());
      values.put("title", options.title());
      values.put("tags", options.tags());
      values.put("disabled", options.disabled() ? true : null);
      values.put(ItemKind.VERSION, version(stored.link()));
    }
    return values;
  }

  /**
   * Two releases serve during a deploy, so a link has version 2 only if a reader of version 1 would
   * get it wrong.
   */
  private static int version(Link link) {
    LinkOptions options = link.options();
    boolean ordinary =
        link.address().domain() == null
            && link.address().code().isPlain()
            && options.target().text().length() <= LONGEST_FIRST_TARGET
            && !options.disabled();
    return ordinary ? ItemKind.FIRST_VERSION : 2;
  }

  static StoredLink read(Item item) {
    LinkAddress address = LinkAddress.ofKey(ItemKind.LINK.nameOf(item));
    Link link =
        item.has("id")
            ? new Link(
                item.id("id"),
                address,
                origin(item),
                item.textOrNull("owner"),
                options(item),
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
        item.time(RECEIPT_TIME + name), (int) item.numberOr(RECEIPT_NUMBER + name, 0));
  }

  private static Origin origin(Item item) {
    return new Origin(
        item.time("createdAt"),
        item.textOrNull("campaign"),
        item.has("member") ? Member.parse(item.text("member")) : null,
        item.textOrNull("externalId"),
        (int) item.numberOr("importedClicks", 0));
  }

  /**
   * A writer of format 1 leaves this attribute as it was, but its revisions count from the clock
   * too.
   */
  private static Change change(Item item) {
    if (!item.has("change") || item.nested("change").number(REVISION) != item.number(REVISION)) {
      return Change.at(item.time(REVISION));
    }
    Item change = item.nested("change");
    return new Change(change.time("at"), change.textOrNull("operation"));
  }

  private static LinkOptions options(Item item) {
    return new LinkOptions(
        new Target(item.text("url")),
        Values.choice("type", item.text("type"), LinkType.class),
        item.timeOrNull("startsAt"),
        item.timeOrNull("expiresAt"),
        item.has("maxVisits") ? (int) item.number("maxVisits") : null,
        item.has("password") ? new PasswordHash(item.text("password")) : null,
        item.flag("confirm"),
        item.flag("forwardQuery"),
        item.textOrNull("title"),
        item.texts("tags"),
        item.flag("disabled"));
  }
}
