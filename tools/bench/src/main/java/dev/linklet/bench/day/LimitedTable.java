package dev.linklet.bench.day;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.bench.cost.Cost;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Schema;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Consumer;

/** The memory table, which refuses what DynamoDB would, and counts what that would bill. */
public final class LimitedTable extends MemoryTable {
  private static final double READ_UNIT_BYTES = 4096;

  public final PartitionLoad load = new PartitionLoad();
  private final DoubleAdder readUnits = new DoubleAdder();
  private final InstantSource clock;

  public LimitedTable(InstantSource clock) {
    this.clock = clock;
  }

  /** Updates and batches end here too. */
  @Override
  public synchronized boolean put(Item item, Condition condition) {
    int bytes = size(item.attributes());
    String partition = item.text(Schema.PARTITION_KEY);
    if (!load.write(clock.instant(), partition, item.textOrNull(Schema.LIST_SHARD), bytes)
        || bytes > PartitionLoad.LARGEST_ITEM) {
      throw new IllegalStateException(
          "DynamoDB would refuse this write of "
              + bytes
              + " bytes to "
              + partition
              + "; the busiest is "
              + load.busiestPartition());
    }
    return super.put(item, condition);
  }

  @Override
  public synchronized void delete(Key key, Condition condition) {
    load.write(clock.instant(), key.partition(), null, 0);
    super.delete(key, condition);
  }

  @Override
  protected synchronized Optional<Item> read(Key key) {
    Optional<Item> found = super.read(key);
    bill(found.stream().toList(), 1);
    return found;
  }

  @Override
  protected void scan(KeyRange range, boolean backwards, int limit, Consumer<Item> each) {
    var items = new ArrayList<Item>();
    super.scan(range, backwards, limit, items::add);
    bill(items, 1);
    items.forEach(each);
  }

  @Override
  protected IndexPage scanIndex(KeyRange range, boolean backwards, int limit) {
    IndexPage page = super.scanIndex(range, backwards, limit);
    bill(page.items(), 0.5);
    return page;
  }

  private void bill(List<Item> items, double rate) {
    readUnits.add(
        rate
            * Math.max(
                1,
                Math.ceil(
                    items.stream().mapToInt(item -> size(item.attributes())).sum()
                        / READ_UNIT_BYTES)));
  }

  Cost cost() {
    return new Cost(0, readUnits.sum(), (double) load.units(), 0, 0);
  }

  /** As DynamoDB's guide reckons it. */
  private static int size(Object value) {
    if (value instanceof Map<?, ?> map) {
      return 3
          + map.entrySet().stream()
              .mapToInt(entry -> size(entry.getKey()) + size(entry.getValue()))
              .sum();
    }
    if (value instanceof Collection<?> list) {
      return 3 + list.stream().mapToInt(LimitedTable::size).sum();
    }
    if (value instanceof String text) {
      return text.getBytes(UTF_8).length;
    }
    return value instanceof Number ? 1 + (value.toString().length() + 1) / 2 : 1;
  }
}
