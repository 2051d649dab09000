package dev.linklet.dynamo;

import dev.linklet.fault.Concurrently;
import dev.linklet.link.IndexEntry;
import dev.linklet.link.Page;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The table's one index. Each list in it is spread over shards, which a read merges. Its items are
 * links, index entries, reservations and campaigns, each under shard names of their own.
 */
record CreationIndex(Table table) {
  /**
   * The positions from {@code low} to {@code high}, both included, of the shards with this prefix.
   */
  record Slice(String shardPrefix, int shards, String low, String high) {
    /**
     * Everything under {@code prefix} that sorts before {@code prefix + before}; null for all of
     * it.
     */
    static Slice before(String shardPrefix, int shards, String prefix, @Nullable String before) {
      String high =
          before == null
              ? IndexEntry.END
              : before.substring(0, before.length() - 1)
                  + (char) (before.charAt(before.length() - 1) - 1)
                  + IndexEntry.END;
      return new Slice(shardPrefix, shards, prefix + "!", prefix + high);
    }
  }

  Page<Item> newestFirst(Slice slice, int limit) {
    return read(slice, Comparator.reverseOrder(), true, limit);
  }

  Page<Item> inOrder(Slice slice, int limit) {
    return read(slice, Comparator.naturalOrder(), false, limit);
  }

  /** Merges the shards up to the first point at which one of them may have more to give. */
  private Page<Item> read(Slice slice, Comparator<String> order, boolean backwards, int limit) {
    // A little over a shard's fair share nearly always fills the page in one round.
    int share = Math.min(limit, limit / slice.shards() + (int) (1.1 * Math.sqrt(limit)) + 3);
    List<Table.IndexPage> pages =
        Concurrently.map(
            IntStream.range(0, slice.shards()).boxed().toList(),
            shard ->
                table.queryIndex(
                    new Expression()
                        .when(Schema.LIST_SHARD, "=", slice.shardPrefix() + shard)
                        .whenBetween(Schema.LIST_POSITION, slice.low(), slice.high()),
                    backwards,
                    share));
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

  static String position(Item item) {
    return item.text(Schema.LIST_POSITION);
  }
}
