package dev.linklet.rig;

import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.RandomText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** The memory table, and no cache. */
public final class MemoryStorage implements Storage {
  /** How many items were read by key, and how many ranges. */
  public final AtomicInteger reads = new AtomicInteger();

  private final Set<Key> written = ConcurrentHashMap.newKeySet();
  private final Table table = new WatchedTable();

  @Override
  public List<String> settings() {
    return List.of("TABLE=test-" + RandomText.base62(8));
  }

  @Override
  public Table connect() {
    return table;
  }

  @Override
  public Table direct() {
    return table;
  }

  @Override
  public List<Key> keys() {
    return List.copyOf(written);
  }

  @Override
  public void close() {}

  private final class WatchedTable extends MemoryTable {
    /** Updates and batches end here too. */
    @Override
    public synchronized boolean put(Item item, Condition condition) {
      written.add(ItemKind.ANY.keyOf(item));
      return super.put(item, condition);
    }

    @Override
    protected synchronized Optional<Item> read(Key key) {
      reads.incrementAndGet();
      return super.read(key);
    }

    @Override
    protected void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each) {
      reads.incrementAndGet();
      super.scan(range, backwards, limit, each);
    }

    @Override
    protected IndexPage scanIndex(KeyRange range, boolean backwards, int limit) {
      reads.incrementAndGet();
      return super.scanIndex(range, backwards, limit);
    }
  }
}
