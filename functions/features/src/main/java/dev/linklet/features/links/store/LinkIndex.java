package dev.linklet.features.links.store;

import static dev.linklet.platform.table.Condition.atMost;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.platform.table.CreationIndex;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.table.ItemKind;
import dev.linklet.platform.table.Key;
import dev.linklet.platform.table.Page;
import dev.linklet.platform.table.Schema;
import dev.linklet.platform.table.Table;
import dev.linklet.platform.text.Values;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The entries by which tags and campaigns find their links. Reads may miss the latest writes. A
 * link's entries share a partition, and the table's index lists them by name.
 */
public record LinkIndex(Table table, Workspace workspace) {
  private static final ItemKind ENTRY = new ItemKind("index#", "", 1);

  /** {@code revision} is the link's revision that has these entries. */
  public void add(Collection<IndexEntry> entries, long revision) {
    table.putAll(
        entries.stream()
            .map(
                entry ->
                    Item.at(key(entry))
                        .with("id", entry.linkId())
                        .with("code", entry.address().key())
                        .with("revision", revision)
                        .purgedAt(entry.purgeAt())
                        .withAll(listing(entry)))
            .toList());
  }

  /** Leaves an entry that was added again for a later revision. */
  public void remove(IndexEntry entry, long revision) {
    table.delete(key(entry), atMost("revision", revision));
  }

  /** One name's entries before a position, newest first. {@code next} is only null or not. */
  public Page<IndexEntry> newest(
      IndexEntry.Kind kind, String name, @Nullable String before, int limit) {
    return listOf(kind)
        .newestFirst(IndexEntry.prefix(name), before, limit)
        .map(item -> read(kind, item));
  }

  /** The entries of all tags after a sort key, in order. {@code next} is only null or not. */
  public Page<IndexEntry> tagsAfter(String sortKey, int limit) {
    return listOf(IndexEntry.Kind.TAG)
        .inOrder(sortKey, limit)
        .map(item -> read(IndexEntry.Kind.TAG, item));
  }

  /** Removes all of a link's entries, also those that failed writes left behind. */
  public void erase(UUID linkId) {
    table.deletePartition(ENTRY.partition(linkId));
  }

  /** The attributes that put an item with an {@code id} and a {@code code} into the index. */
  Map<String, @Nullable Object> listing(IndexEntry entry) {
    return new LinkIndex(table, entry.workspace())
        .listOf(entry.kind())
        .listing(entry.linkId(), entry.sortKey());
  }

  private CreationIndex listOf(IndexEntry.Kind kind) {
    return new CreationIndex(table, ENTRY, workspace.scope(shardPrefix(kind)), Schema.SHARDS);
  }

  private IndexEntry read(IndexEntry.Kind kind, Item item) {
    String[] parts = CreationIndex.position(item).split("-", 2);
    return new IndexEntry(
        workspace,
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
  private static Key key(IndexEntry entry) {
    return ENTRY.key(
        entry.linkId(),
        entry.workspace().scope(shardPrefix(entry.kind()))
            + entry.name()
            + "#"
            + Item.ttl(entry.purgeAt()));
  }

  private static String shardPrefix(IndexEntry.Kind kind) {
    return Values.spelling(kind) + "#";
  }
}
