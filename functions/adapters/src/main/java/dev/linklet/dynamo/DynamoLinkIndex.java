package dev.linklet.dynamo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.code.LinkAddress;
import dev.linklet.link.IndexEntry;
import dev.linklet.link.LinkIndex;
import dev.linklet.link.Page;
import dev.linklet.text.Values;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Index entries in DynamoDB. A link's entries share a partition, and the table's index lists them
 * by name.
 */
public record DynamoLinkIndex(Table table) implements LinkIndex {
  @Override
  public void add(Collection<IndexEntry> entries, long revision) {
    table.putAll(
        entries.stream()
            .map(
                entry ->
                    Item.at(key(entry))
                        .with("id", entry.linkId())
                        .with("code", entry.address().key())
                        .with("revision", revision)
                        .with(Schema.PURGE_AT, Item.ttl(entry.purgeAt()))
                        .withAll(listing(entry)))
            .toList());
  }

  @Override
  public void remove(IndexEntry entry, long revision) {
    table.delete(key(entry), new Expression().when("revision", "<=", revision));
  }

  @Override
  public Page<IndexEntry> newest(
      IndexEntry.Kind kind, String name, @Nullable String before, int limit) {
    var slice =
        CreationIndex.Slice.before(
            shardPrefix(kind), Schema.SHARDS, IndexEntry.prefix(name), before);
    return new CreationIndex(table).newestFirst(slice, limit).map(item -> read(kind, item));
  }

  @Override
  public Page<IndexEntry> tagsAfter(String sortKey, int limit) {
    var slice =
        new CreationIndex.Slice(
            shardPrefix(IndexEntry.Kind.TAG), Schema.SHARDS, sortKey + "!", IndexEntry.END);
    return new CreationIndex(table)
        .inOrder(slice, limit)
        .map(item -> read(IndexEntry.Kind.TAG, item));
  }

  @Override
  public void erase(UUID linkId) {
    table.deletePartition(ItemKind.INDEX_ENTRY.partition(linkId));
  }

  /** The attributes that put an item with an {@code id} and a {@code code} into the index. */
  static Map<String, @Nullable Object> listing(IndexEntry entry) {
    return Map.of(
        Schema.LIST_SHARD,
        shardPrefix(entry.kind()) + Schema.shard(entry.linkId()),
        Schema.LIST_POSITION,
        entry.sortKey());
  }

  private static IndexEntry read(IndexEntry.Kind kind, Item item) {
    String[] parts = CreationIndex.position(item).split("-", 2);
    return new IndexEntry(
        kind,
        new String(HexFormat.of().parseHex(parts[0]), UTF_8),
        parts[1],
        LinkAddress.ofKey(item.text("code")),
        item.id("id"),
        item.purgeAt());
  }

  /**
   * With its time in the key, a renewed link's entry is another item, which no late write can
   * shorten.
   */
  private static Item.Key key(IndexEntry entry) {
    return ItemKind.INDEX_ENTRY.key(
        entry.linkId(), shardPrefix(entry.kind()) + entry.name() + "#" + Item.ttl(entry.purgeAt()));
  }

  private static String shardPrefix(IndexEntry.Kind kind) {
    return Values.spelling(kind) + "#";
  }
}
