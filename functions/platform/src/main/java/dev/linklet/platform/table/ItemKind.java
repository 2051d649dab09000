package dev.linklet.platform.table;

/**
 * A kind of item: how its keys begin, and the version of its format. A writer always writes that
 * version. A reader opens every earlier one, and gives absent attributes their defaults.
 */
public record ItemKind(String partitionPrefix, String sortPrefix, int version) {
  /** Stands for an item of any kind and version. */
  public static final ItemKind ANY = new ItemKind("", "", Integer.MAX_VALUE);

  /**
   * Whether the item's keys begin as this kind's do. If so, its version must be one that this
   * release reads.
   */
  public boolean covers(Item item) {
    boolean covered =
        item.text(Schema.PARTITION_KEY).startsWith(partitionPrefix)
            && item.sortKey().startsWith(sortPrefix);
    if (covered) {
      checked(item);
    }
    return covered;
  }

  /** The key of a kind that has one item in its partition. */
  public Key key(Object name) {
    return key(name, "");
  }

  public Key key(Object name, String sort) {
    return new Key(this, partitionPrefix + name, sortPrefix + sort);
  }

  /** All that the partition of this name holds. */
  public KeyRange partition(Object name) {
    return new KeyRange(this, partitionPrefix + name, null, null);
  }

  public Key keyOf(Item item) {
    return new Key(this, item.text(Schema.PARTITION_KEY), item.sortKey());
  }

  /** The name that {@link #key} was given for this item. */
  public String nameOf(Item item) {
    return item.text(Schema.PARTITION_KEY).substring(partitionPrefix.length());
  }

  /** Refuses to guess at what a later release wrote. */
  Item checked(Item item) {
    if (item.number(Schema.VERSION) > version) {
      throw new IllegalStateException(
          "Found an item in format "
              + item.number(Schema.VERSION)
              + ", which this release cannot read");
    }
    return item;
  }
}
