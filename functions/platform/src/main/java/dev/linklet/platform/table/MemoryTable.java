package dev.linklet.platform.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table that lives and dies with the process. Like dynalite, it purges nothing. */
public class MemoryTable extends Table {
  /**
   * Items by partition and sort key, and again by shard and position. No stored item is ever
   * changed.
   */
  private final NavigableMap<String, NavigableMap<String, Item>> partitions = new TreeMap<>();

  private final Map<String, NavigableMap<String, Item>> shards = new HashMap<>();

  @Override
  public synchronized boolean put(Item item, Condition condition) {
    return write(
        item.text(Schema.PARTITION_KEY),
        item.sortKey(),
        condition,
        new Item(Map.copyOf(item.attributes())));
  }

  @Override
  public void putAll(List<Item> items) {
    items.forEach(this::put);
  }

  @Override
  public synchronized void delete(Key key, Condition condition) {
    write(key.partition(), key.sort(), condition, null);
  }

  @Override
  protected synchronized Optional<Item> read(Key key) {
    return Optional.ofNullable(partitions.get(key.partition())).map(items -> items.get(key.sort()));
  }

  @Override
  protected List<Item> readAll(List<Key> keys) {
    return keys.stream().flatMap(key -> read(key).stream()).toList();
  }

  @Override
  protected synchronized Optional<Item> apply(Key key, Update update) {
    Item before = read(key).orElseGet(Item::empty);
    if (!holds(update.condition(), before)) {
      return Optional.empty();
    }
    Item after =
        new Item(new HashMap<>(before.attributes()))
            .with(Schema.PARTITION_KEY, key.partition())
            .with(Schema.SORT_KEY, key.sort());
    update.actions().forEach(action -> apply(action, before, after));
    put(after);
    return Optional.of(after);
  }

  private static void apply(Update.Action action, Item before, Item after) {
    String name = action.name();
    if (action instanceof Update.Put put) {
      after.with(name, put.ifAbsent() && before.has(name) ? null : put.value());
    } else if (action instanceof Update.PutNext next) {
      after.with(name, before.number(next.counter()) + 1);

    } else if (action instanceof Update.Add add) {
      after.with(name, before.numberOr(name, 0) + add.amount());
    } else {
      after.attributes().remove(name);
    }
  }

  @Override
  protected synchronized IndexPage scanTable(@Nullable Key after, int limit) {
    Stream<NavigableMap<String, Item>> rest =
        after == null
            ? partitions.values().stream()
            : Stream.concat(
                Stream.of(listOf(partitions, after.partition()).tailMap(after.sort(), false)),
                partitions.tailMap(after.partition(), false).values().stream());
    List<Item> items = rest.flatMap(partition -> partition.values().stream()).limit(limit).toList();
    return new IndexPage(items, items.size() == limit);
  }

  @Override
  public void deleteAll(List<Key> keys) {
    keys.forEach(key -> delete(key, Condition.always()));
  }

  @Override
  protected void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each) {
    slice(partitions, range, "", backwards, limit).forEach(each);
  }

  @Override
  protected IndexPage scanIndex(KeyRange range, boolean backwards, int limit) {
    List<Item> items = slice(shards, range, "\1", backwards, limit);
    return new IndexPage(items, items.size() == limit);
  }

  /** {@code margin} takes in what follows the range's high end in a key of the map. */
  private synchronized List<Item> slice(
      Map<String, NavigableMap<String, Item>> lists,
      KeyRange range,
      String margin,
      boolean backwards,
      int limit) {
    NavigableMap<String, Item> items = lists.getOrDefault(range.partition(), new TreeMap<>());
    if (range.low() != null) {
      items =
          items.isEmpty() ? items : items.subMap(range.low(), true, range.high() + margin, true);
    }
    return (backwards ? items.descendingMap() : items).values().stream().limit(limit).toList();
  }

  /** Null deletes. */
  private boolean write(String partition, String sort, Condition condition, @Nullable Item item) {
    NavigableMap<String, Item> items = listOf(partitions, partition);
    Item before = items.getOrDefault(sort, Item.empty());
    if (!holds(condition, before)) {
      return false;
    }
    items.compute(sort, (_sort, _before) -> item);
    if (isListed(before)) {
      listOf(shards, before.text(Schema.LIST_SHARD)).remove(indexKey(before));
    }
    if (item != null && isListed(item)) {
      listOf(shards, item.text(Schema.LIST_SHARD)).put(indexKey(item), item);
    }
    return true;
  }

  private static NavigableMap<String, Item> listOf(
      Map<String, NavigableMap<String, Item>> lists, String name) {
    return lists.computeIfAbsent(name, _name -> new TreeMap<>(KeyRange.ORDER));
  }

  private static boolean isListed(Item item) {
    return item.has(Schema.LIST_SHARD) && item.has(Schema.LIST_POSITION);
  }

  /** Several items may have one position. */
  private static String indexKey(Item item) {
    return String.join(
        "\0", item.text(Schema.LIST_POSITION), item.text(Schema.PARTITION_KEY), item.sortKey());
  }

  private static boolean holds(Condition condition, Item item) {
    if (condition instanceof Condition.All all) {
      return all.parts().stream().allMatch(part -> holds(part, item));
    }
    if (condition instanceof Condition.Any any) {
      return any.parts().stream().anyMatch(part -> holds(part, item));
    }
    if (condition instanceof Condition.Has has) {
      return item.has(has.name()) != has.negated();
    }
    var compare = (Condition.Compare) condition;
    return (item.has(compare.name()) && compares(compare, item)) != compare.negated();
  }

  /** Only numbers are ordered. */
  private static boolean compares(Condition.Compare compare, Item item) {
    return switch (compare.comparison()) {
      case EQUAL -> compare.value().equals(item.attributes().get(compare.name()));
      case BELOW -> item.number(compare.name()) < (Long) compare.value();
      case AT_MOST -> item.number(compare.name()) <= (Long) compare.value();
      case ABOVE -> item.number(compare.name()) > (Long) compare.value();
    };
  }
}
