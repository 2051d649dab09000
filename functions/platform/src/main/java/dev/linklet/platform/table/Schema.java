package dev.linklet.platform.table;

import java.util.UUID;

/** The shape of the one table. None of this can change without replacing users' tables. */
public final class Schema {
  public static final String PARTITION_KEY = "pk";
  public static final String SORT_KEY = "sk";

  /** The version of an item's format. */
  public static final String VERSION = "v";

  /** The TTL attribute, in epoch seconds. */
  public static final String PURGE_AT = "purgeAt";

  /** The one index, which lists items in the order in which they were made. */
  public static final String LIST_INDEX = "byCreation";

  public static final String LIST_SHARD = "listShard";
  public static final String LIST_POSITION = "listPosition";

  /**
   * A partition takes 1,000 writes a second, so keys that many items share are spread over this
   * many.
   */
  public static final int SHARDS = 8;

  private Schema() {}

  public static int shard(UUID id) {
    return Math.floorMod(id.getLeastSignificantBits(), SHARDS);
  }
}
