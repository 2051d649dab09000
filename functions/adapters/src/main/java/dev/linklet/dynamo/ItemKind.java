package dev.linklet.dynamo;

/**
 * The kinds of item in the table: how the keys of each begin, and the latest version of its format.
 * A reader accepts every version up to that one, and gives absent attributes their defaults.
 */
enum ItemKind {
  LINK("link#", "link", 2),
  RESERVATION("reservation#", "reservation", 1),
  CODE_HOLD("hold#", "hold", 1),
  INDEX_ENTRY("index#", "", 1),
  CAMPAIGN("campaign#", "campaign", 1),
  CAMPAIGN_MEMBERS("members#", "", 1),
  BACKFILL("backfill#", "backfill", 1),
  CODE_COUNTER("counter#", "counter", 1),
  API_KEY("keys", "", 2),
  REVOKED_KEY("revoked-keys", "", 1),
  BLOCK("blocks", "", 1),
  WEBHOOK("webhooks", "", 1),
  DELIVERY("deliveries#", "", 1),
  HISTORY("history#", "", 1),
  EARLIER_LINK("earlier#", "", 1),
  ERASED_MARK("erased#", "", 1),
  RATE_COUNTER("rate#", "rate", 1),
  CLICK_TOTAL("clicks#", "total", 1),
  SECRET_MARK("clicks#", "secret", 1),
  MONTH_COUNTERS("clicks#", "month#", 1),
  DAY_SUMMARY("clicks#", "summary#", 1),
  CAMPAIGN_DAY("clicks#", "day#", 1),
  /** Its sort key has no prefix, so it comes after the other kinds of its partition. */
  TALLY("clicks#", "", 1),
  DAY_CLICKS("day#", "link#", 1),
  DAY_CREATED("day#", "created#", 1);

  /** The attribute that holds an item's version. */
  static final String VERSION = "v";

  /** What an item is labelled with, unless its writer uses something that came later. */
  static final int FIRST_VERSION = 1;

  private final String partitionPrefix;
  private final String sortPrefix;
  private final int latestVersion;

  ItemKind(String partitionPrefix, String sortPrefix, int latestVersion) {
    this.partitionPrefix = partitionPrefix;
    this.sortPrefix = sortPrefix;
    this.latestVersion = latestVersion;
  }

  String partition(Object name) {
    return partitionPrefix + name;
  }

  /** The key of a kind that has one item in its partition. */
  Item.Key key(Object name) {
    return key(name, "");
  }

  Item.Key key(Object name, String sort) {
    return new Item.Key(partition(name), sortPrefix + sort);
  }

  /** The name that {@link #key} was given for this item. */
  String nameOf(Item item) {
    return item.text(Schema.PARTITION_KEY).substring(partitionPrefix.length());
  }

  boolean matches(Item item) {
    return item.text(Schema.PARTITION_KEY).startsWith(partitionPrefix)
        && item.text(Schema.SORT_KEY).startsWith(sortPrefix);
  }

  /** Refuses to guess at what a later release wrote. */
  static Item checked(Item item) {
    for (ItemKind kind : values()) {
      if (kind.matches(item)) {
        if (item.number(VERSION) > kind.latestVersion) {
          break;
        }
        return item;
      }
    }
    throw new IllegalStateException(
        "Found an item in format " + item.number(VERSION) + ", which this release cannot read");
  }
}
