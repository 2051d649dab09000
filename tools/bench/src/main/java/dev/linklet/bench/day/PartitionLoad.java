package dev.linklet.bench.day;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Holds writes against DynamoDB's limits, which no local table has. */
public final class PartitionLoad {
  public static final int LARGEST_ITEM = 400 * 1024;
  public static final int UNITS_A_SECOND = 1000;

  /** The most that anything came to, and what that was. */
  public record Peak(int size, String name) {
    Peak or(int otherSize, String otherName) {
      return otherSize > size ? new Peak(otherSize, otherName) : this;
    }
  }

  private final Map<String, Integer> thisSecond = new HashMap<>();
  private long second;
  private Peak largestItem = new Peak(0, "");
  private Peak busiestPartition = new Peak(0, "");
  private long units;

  /**
   * False if DynamoDB would throttle it. {@code shard} is the item's partition in the index, if it
   * has one.
   */
  public synchronized boolean write(
      Instant now, String partition, @Nullable String shard, int bytes) {
    if (now.getEpochSecond() != second) {
      second = now.getEpochSecond();
      thisSecond.clear();
    }
    largestItem = largestItem.or(bytes, partition);
    int size = Math.max(1, (bytes + 1023) / 1024);
    int load = add(partition, size);
    return Math.max(load, shard == null ? 0 : add("index " + shard, size)) <= UNITS_A_SECOND;
  }

  private int add(String partition, int size) {
    int load = thisSecond.merge(partition, size, Integer::sum);
    busiestPartition = busiestPartition.or(load, partition);
    units += size;
    return load;
  }

  /** In bytes. */
  public synchronized Peak largestItem() {
    return largestItem;
  }

  /** In write units in one second. */
  public synchronized Peak busiestPartition() {
    return busiestPartition;
  }

  synchronized long units() {
    return units;
  }
}
