package dev.linklet.contract;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.table.Update;
import dev.linklet.platform.table.dynamo.DynamoTable;
import dev.linklet.rig.Servers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table in memory answers every operation as DynamoDB does. */
class TableContractTest {
  private static final ItemKind KIND = new ItemKind("thing#", "", 1);
  private static final List<String> SORT_KEYS = List.of("a", "b", "b1", "c", "\uFF5E", "😀");

  /** dynalite sorts keys as DynamoDB does, but compares a range's two ends as JavaScript does. */
  private static final List<String> RANGE_ENDS = List.of("a", "b", "b0", "c", "😀");

  private static final List<String> NUMBERS = List.of("x", "y", Schema.PURGE_AT);

  private Random random;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void bothTablesGiveTheSameAnswers(long seed) {
    random = new Random(seed);
    Table memory = new MemoryTable();
    Table dynamo = new DynamoTable(Servers.CLIENT, Servers.newTable());
    for (int step = 0; step < 400; step++) {
      Function<Table, Object> operation = operation();
      assertThat(operation.apply(memory)).as("step %s", step).isEqualTo(operation.apply(dynamo));
    }
  }

  @Test
  void aLongPartitionIsReadWholeInBothDirections() {
    List<Item> items =
        IntStream.range(1000, 2100).mapToObj(n -> Item.at(KIND.key("long", "" + n))).toList();
    for (Table table :
        List.of(new MemoryTable(), new DynamoTable(Servers.CLIENT, Servers.newTable()))) {
      table.putAll(items);
      assertThat(table.query(KIND.partition("long"))).isEqualTo(items);
      assertThat(table.queryBackwards(KIND.partition("long"), 700))
          .hasSize(700)
          .startsWith(items.get(1099))
          .endsWith(items.get(400));
    }
  }

  private Function<Table, Object> operation() {
    Key key = key();
    Item item = item(key);
    Condition condition = condition().and(condition());
    long seed = random.nextLong();
    KeyRange partition = KIND.partition(random.nextInt(2));
    KeyRange range =
        random.nextBoolean() ? partition : partition.between(any(RANGE_ENDS), any(RANGE_ENDS));
    List<Key> keys = Stream.generate(this::key).limit(4).distinct().toList();
    int limit = 1 + random.nextInt(4);
    boolean backwards = random.nextBoolean();
    return switch (random.nextInt(15)) {
      case 0, 1, 2 -> table -> table.put(item, condition);
      case 3, 4, 5, 6 ->
          table ->
              table.update(
                  key,
                  update(new Random(seed), table.get(key).orElseGet(Item::empty)).when(condition));
      case 7 ->
          table -> {
            table.delete(key, condition);
            return table.get(key);
          };
      case 8 -> table -> Set.copyOf(table.getAll(keys));
      case 9 -> table -> table.query(range);
      case 10 -> table -> table.queryBackwards(range, limit);
      case 11, 12 -> table -> pages(new CreationIndex(table, KIND, "list#", 2), backwards, limit);
      case 13 -> table -> everything(table, limit);
      default ->
          table -> {
            if (limit == 1) {
              table.deletePartition(range);
            }
            table.putAll(List.of(item));
            return table.query(partition);
          };
    };
  }

  private static List<Page<Item>> pages(CreationIndex index, boolean backwards, int limit) {
    var pages = new ArrayList<Page<Item>>();
    String next = null;
    do {
      pages.add(
          backwards
              ? index.newestFirst("", next, limit)
              : index.inOrder(next == null ? "" : next, limit));
      next = pages.get(pages.size() - 1).next();
    } while (next != null);
    return pages;
  }

  /** The two tables' orders differ, and neither is promised. */
  private static Map<Item, Long> everything(Table table, int limit) {
    var items = new ArrayList<Item>();
    String next = null;
    do {
      Page<Item> page = table.everything(next, limit);
      items.addAll(page.items());
      next = page.next();
    } while (next != null);
    return items.stream().collect(groupingBy(item -> item, Collectors.counting()));
  }

  private Key key() {
    return KIND.key(random.nextInt(2), any(SORT_KEYS));
  }

  private Item item(Key key) {
    Item item =
        Item.at(key)
            .with("text", any(SORT_KEYS))
            .with("entries", List.of(Map.of("a", true, "b", List.of())));
    NUMBERS.forEach(name -> item.with(name, random.nextBoolean() ? null : random.nextInt(3)));
    String position = key.partition() + SORT_KEYS.indexOf(key.sort());
    return random.nextInt(4) == 0
        ? item
        : item.with(Schema.LIST_SHARD, "list#" + random.nextInt(2))
            .with(Schema.LIST_POSITION, position);
  }

  private Condition condition() {
    String name = any(NUMBERS);
    int number = random.nextInt(3);
    return random.nextBoolean()
        ? Condition.always()
        : any(
            List.of(
                Condition.equal(name, number),
                Condition.below(name, number),
                Condition.atMost(name, number),
                Condition.above(name, number),
                Condition.absent(name),
                Condition.absentOrAtMost(name, number),
                Condition.absentOrNot("text", any(SORT_KEYS)),
                Condition.itemExists(),
                Condition.notKeptBeyond(Instant.ofEpochSecond(number))));
  }

  /** DynamoDB refuses to read a counter that is not there, so that depends on the item. */
  private static Update update(Random draws, Item present) {
    Update update =
        draws.nextBoolean()
            ? new Update().add("x", draws.nextInt(3) - 1)
            : new Update().setIfAbsent("x", 1);
    if (present.has("x") && draws.nextBoolean()) {
      update.setToNext("y", "x");
    } else {
      update.set("y", draws.nextBoolean() ? null : draws.nextInt(3));
    }

    if (draws.nextInt(5) == 0) {
      update.set(Schema.LIST_SHARD, draws.nextBoolean() ? null : "list#0");
    }
    return update.set("set", Set.of(draws.nextInt(4)));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
