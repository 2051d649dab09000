package dev.linklet.platform.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one seam to storage. Reads of the table see every acknowledged write; those of its index may
 * not.
 *
 * <p>A write whose condition seems to have failed may still have been applied: its reply can be
 * lost, and its retry then fails its own condition. Read the item again to find out.
 */
public abstract class Table {
  /** Some items, and whether more may follow. */
  public record IndexPage(List<Item> items, boolean more) {}

  public final Optional<Item> get(Key key) {
    return read(key).map(key.kind()::checked);
  }

  /** The keys are of one kind. Gives the items that are there, in any order. */
  public final List<Item> getAll(List<Key> keys) {
    return keys.isEmpty()
        ? List.of()
        : readAll(keys).stream().map(keys.get(0).kind()::checked).toList();
  }

  /** False if the condition did not hold. */
  public abstract boolean put(Item item, Condition condition);

  public final void put(Item item) {
    put(item, Condition.always());
  }

  public abstract void putAll(List<Item> items);

  /**
   * The item as updated; empty if the condition did not hold. An item that exists keeps its
   * version, unless the update sets one.
   */
  public final Optional<Item> update(Key key, Update update) {
    Update versioned =
        update.touches(Schema.VERSION)
            ? update
            : update.setIfAbsent(Schema.VERSION, key.kind().version());
    return apply(key, versioned).map(key.kind()::checked);
  }

  /** Does nothing if the condition does not hold. */
  public abstract void delete(Key key, Condition condition);

  public final void delete(Key key) {
    delete(key, Condition.always());
  }

  public abstract void deleteAll(List<Key> keys);

  /**
   * A page of all items of every kind, in no useful order, for migrations. Their versions are not
   * checked.
   *
   * @param after null for the first page
   */
  public final Page<Item> everything(@Nullable String after, int limit) {
    String[] key = after == null ? null : after.split("\0", 2);
    IndexPage page = scanTable(key == null ? null : new Key(ItemKind.ANY, key[0], key[1]), limit);
    if (!page.more()) {
      return new Page<>(page.items(), null);
    }
    Key last = ItemKind.ANY.keyOf(page.items().get(page.items().size() - 1));
    return new Page<>(page.items(), last.partition() + "\0" + last.sort());
  }

  /** Deletes the items of every kind that the range's partition holds. */
  public final void deletePartition(KeyRange range) {
    var keys = new ArrayList<Key>();
    scan(
        new KeyRange(range.kind(), range.partition(), null, null),
        false,
        Integer.MAX_VALUE,
        item -> keys.add(range.kind().keyOf(item)));
    deleteAll(keys);
  }

  /** Feeds the range's items to {@code each} in order, without holding them all. */
  public final void query(KeyRange range, Consumer<Item> each) {
    if (!range.isEmpty()) {
      scan(range, false, Integer.MAX_VALUE, item -> each.accept(range.kind().checked(item)));
    }
  }

  public final List<Item> query(KeyRange range) {
    var items = new ArrayList<Item>();
    query(range, items::add);
    return items;
  }

  /** The last items of the range, last first. */
  public final List<Item> queryBackwards(KeyRange range, int limit) {
    var items = new ArrayList<Item>();
    if (!range.isEmpty()) {
      scan(range, true, limit, item -> items.add(range.kind().checked(item)));
    }
    return items;
  }

  /** Here the range's partition is a shard of the index, and its ends are positions. */
  public final IndexPage queryIndex(KeyRange range, boolean backwards, int limit) {
    IndexPage page =
        range.isEmpty() ? new IndexPage(List.of(), false) : scanIndex(range, backwards, limit);
    page.items().forEach(range.kind()::checked);
    return page;
  }

  protected abstract Optional<Item> read(Key key);

  protected abstract List<Item> readAll(List<Key> keys);

  protected abstract Optional<Item> apply(Key key, Update update);

  protected abstract IndexPage scanTable(@Nullable Key after, int limit);

  protected abstract void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each);

  protected abstract IndexPage scanIndex(KeyRange range, boolean backwards, int limit);
}
