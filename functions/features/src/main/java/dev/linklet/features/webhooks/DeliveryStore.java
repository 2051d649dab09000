package dev.linklet.features.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.webhook.DeliveryResponse.State;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Condition;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.KeyRange;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Seal;
import dev.linklet.platform.text.Values;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One subscription's recent deliveries. They are spread over partitions, since one takes only 1,000
 * writes a second. The index lists those that wait by their next attempts, and those that have
 * failed.
 */
public record DeliveryStore(Table table, Seal seal, String subscriptionId) {
  private static final ItemKind DELIVERY = new ItemKind("deliveries#", "", 1);

  /** How long a delivery is listed, and can be sent again. */
  private static final Duration KEPT = Duration.ofDays(7);

  private static final int PAGE = 1000;

  public DeliveryStore(Dependencies instance, String subscriptionId) {
    this(instance.table(), instance.settings().deliverySeal(), subscriptionId);
  }

  /** The same delivery as it is now. */
  public Optional<Delivery> read(Delivery delivery) {
    return table.get(key(delivery)).map(this::delivery);
  }

  /** Leaves a delivery that has succeeded as it is. */
  public void save(Delivery delivery) {
    table.put(item(delivery), Condition.absentOrNot("status", State.DELIVERED));
  }

  /** False if it is no longer as it was read. */
  boolean sendAgain(Delivery read, Instant now) {
    return table.put(item(read.again(now)), Condition.equal("status", read.status()));
  }

  /** Those of the latest events, newest first. Release 2.0 kept all in one partition. */
  List<Delivery> latest(int limit) {
    List<String> partitions =
        Stream.concat(
                IntStream.range(0, Schema.SHARDS).mapToObj(this::partition),
                Stream.of(subscriptionId))
            .toList();
    var newestFirst = new TreeMap<String, Item>(Comparator.reverseOrder());
    Concurrently.map(partitions, name -> table.queryBackwards(DELIVERY.partition(name), limit))
        .forEach(items -> items.forEach(item -> newestFirst.putIfAbsent(item.sortKey(), item)));
    return newestFirst.values().stream().limit(limit).map(this::delivery).toList();
  }

  /** Reads back through the delivery's partition, so a recent one is found soonest. */
  Optional<Delivery> find(String id) {
    KeyRange all = DELIVERY.partition(partitionOf(id));
    List<Item> page = table.queryBackwards(all, PAGE);
    while (page.size() == PAGE && page.stream().noneMatch(item -> item.text("id").equals(id))) {
      page = table.queryBackwards(all.between("0", page.get(PAGE - 1).sortKey()), PAGE);
    }
    return page.stream().filter(item -> item.text("id").equals(id)).findAny().map(this::delivery);
  }

  /** The pending ones whose attempts come first. The latest writes may be missing. */
  public List<Delivery> waiting(int limit) {
    return listOf(State.PENDING).inOrder("", limit).map(this::delivery).items();
  }

  /** Oldest first. The latest writes may be missing. */
  Page<Delivery> failed(String after, int limit) {
    return listOf(State.FAILED).inOrder(after, limit).map(this::delivery);
  }

  private Item item(Delivery delivery) {
    Item item =
        Item.at(key(delivery))
            .with("id", delivery.id())
            .with("type", delivery.type())
            .with("at", delivery.at())
            .with("body", delivery.body() == null ? null : seal.close(delivery.body()))
            .with("queuedAt", delivery.queuedAt())
            .with("status", delivery.status())
            .with("attempts", delivery.attempts())
            .with("lastAttemptAt", delivery.lastAttemptAt())
            .with("responseStatus", delivery.responseStatus())
            .with("error", delivery.error())
            .with("nextAttemptAt", delivery.nextAttemptAt())
            .purgedAt(delivery.queuedAt().plus(KEPT));
    return delivery.body() == null || delivery.status() == State.DELIVERED
        ? item
        : item.withAll(
            listOf(delivery.status())
                .listing(
                    spread(delivery.id()),
                    position(
                        requireNonNullElse(delivery.nextAttemptAt(), delivery.at()), delivery)));
  }

  private Delivery delivery(Item item) {
    return new Delivery(
        item.text("id"),
        item.text("type"),
        item.time("at"),
        Optional.ofNullable(item.textOrNull("body")).flatMap(seal::open).orElse(null),
        requireNonNullElse(item.timeOrNull("queuedAt"), item.time("at")),
        Values.choice("status", item.text("status"), State.class),
        (int) item.number("attempts"),
        item.timeOrNull("lastAttemptAt"),
        item.has("responseStatus") ? (int) item.number("responseStatus") : null,
        item.textOrNull("error"),
        item.timeOrNull("nextAttemptAt"));
  }

  private CreationIndex listOf(State status) {
    return new CreationIndex(
        table, DELIVERY, Values.spelling(status) + "#" + subscriptionId + "#", Schema.SHARDS);
  }

  private Key key(Delivery delivery) {
    return DELIVERY.key(partitionOf(delivery.id()), position(delivery.at(), delivery));
  }

  private String partitionOf(String id) {
    return partition(Math.floorMod(id.hashCode(), Schema.SHARDS));
  }

  private String partition(int shard) {
    return subscriptionId + "#" + shard;
  }

  private static UUID spread(String id) {
    return new UUID(0, id.hashCode());
  }

  private static String position(Instant time, Delivery delivery) {
    return String.format(Locale.ROOT, "%015d#%s", time.toEpochMilli(), delivery.id());
  }
}
