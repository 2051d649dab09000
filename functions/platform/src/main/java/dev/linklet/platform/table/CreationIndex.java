package dev.linklet.platform.table;

import dev.linklet.platform.deadline.Concurrently;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One list in the table's index. It is spread over shards, which a read merges.
 *
 * @param name what the names of its shards begin with
 */
public record CreationIndex(Table table, ItemKind kind, String name, int shards) {
  /** Sorts after every position. */
  public static final String END = "~";

  /** The attributes that put an item into this list. */
  public Map<String, @Nullable Object> listing(UUID id, String position) {
    return Map.of(Schema.LIST_SHARD, shardOf(id), Schema.LIST_POSITION, position);
  }

  /** The item that has this {@link #listing}. */
  public Optional<Item> at(UUID id, String position) {
    return table
        .queryIndex(new KeyRange(kind, shardOf(id), position, position), false, 1)
        .items()
        .stream()
        .findAny();
  }

  private String shardOf(UUID id) {
    return name + Math.floorMod(id.getLeastSignificantBits(), shards);
  }

  /**
   * The items whose positions are {@code prefix} and something that sorts before {@code before};
   * null for all of them.
   */
  public Page<Item> newestFirst(String prefix, @Nullable String before, int limit) {
    String high =
        before == null
            ? END
            : before.substring(0, before.length() - 1)
                + (char) (before.charAt(before.length() - 1) - 1)
                + END;
    return read(prefix + "!", prefix + high, true, limit);
  }

  public Page<Item> inOrder(String after, int limit) {
    return read(after + "!", END, false, limit);
  }

  /** Merges the shards up to the first point at which one of them may have more to give. */
  private Page<Item> read(String low, String high, boolean backwards, int limit) {
    Comparator<String> order = backwards ? Comparator.reverseOrder() : Comparator.naturalOrder();
    // A little over a shard's fair share nearly always fills the page in one round.
    int share = Math.min(limit, limit / shards + (int) (1.1 * Math.sqrt(limit)) + 3);
    List<Table.IndexPage> pages =
        Concurrently.map(
            IntStream.range(0, shards).boxed().toList(),
            shard ->
                table.queryIndex(new KeyRange(kind, name + shard, low, high), backwards, share));
    var found = new TreeMap<String, Item>(order);
    pages.forEach(page -> page.items().forEach(item -> found.put(position(item), item)));
    Optional<String> horizon =
        pages.stream()
            .filter(Table.IndexPage::more)
            .map(page -> position(page.items().get(page.items().size() - 1)))
            .min(order);
    List<Item> items =
        horizon.map(last -> found.headMap(last, true)).orElse(found).values().stream()
            .limit(limit)
            .toList();
    boolean more = horizon.isPresent() || items.size() < found.size();
    return new Page<>(items, more ? position(items.get(items.size() - 1)) : null);
  }

  public static String position(Item item) {
    return item.text(Schema.LIST_POSITION);
  }
}
