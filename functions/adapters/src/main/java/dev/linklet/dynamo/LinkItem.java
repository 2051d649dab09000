package dev.linklet.dynamo;

import dev.linklet.code.Code;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.link.LinkType;
import dev.linklet.link.PasswordHash;
import dev.linklet.link.StoredLink;
import dev.linklet.target.Target;
import dev.linklet.text.Values;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A slot as a DynamoDB item. */
final class LinkItem {
  static final String REVISION = "revision";
  static final String VISITS = "visits";
  static final String RECEIPT_PREFIX = "r:";

  private static final String KEY_PREFIX = "link#";

  private LinkItem() {}

  static Item.Key key(Code code) {
    return new Item.Key(KEY_PREFIX + code.text(), "link");
  }

  static Item write(StoredLink slot) {
    Item item = Item.at(key(slot.code())).withAll(editable(slot));
    Link link = slot.link();
    return link == null
        ? item
        : item.with("id", link.id())
            .with("createdAt", link.createdAt())
            .with("owner", link.owner())
            .with(VISITS, link.visits())
            .with(Schema.LIST_SHARD, Integer.toString(Schema.shard(link.id())))
            .with(Schema.LIST_POSITION, link.position());
  }

  /** The attributes that an edit writes. Spent visits and their receipts are not among them. */
  static Map<String, @Nullable Object> editable(StoredLink slot) {
    var values = new HashMap<String, @Nullable Object>();
    values.put(REVISION, slot.revision());
    values.put(Schema.PURGE_AT, Item.ttl(slot.purgeAt()));
    if (slot.link() != null) {
      LinkOptions options = slot.link().options();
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
    }
    return values;
  }

  static StoredLink read(Item item) {
    var code = new Code(item.text(Schema.PARTITION_KEY).substring(KEY_PREFIX.length()));
    Link link =
        item.has("id")
            ? new Link(
                item.id("id"),
                code,
                item.time("createdAt"),
                item.textOrNull("owner"),
                options(item),
                (int) item.number(VISITS))
            : null;
    var receipts = new HashMap<String, Instant>();
    item.numbers(RECEIPT_PREFIX)
        .forEach((receipt, millis) -> receipts.put(receipt, Instant.ofEpochMilli(millis)));
    return new StoredLink(
        code,
        item.number(REVISION),
        link,
        item.has(Schema.PURGE_AT) ? Instant.ofEpochSecond(item.number(Schema.PURGE_AT)) : null,
        receipts);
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
        item.texts("tags"));
  }
}
