package dev.linklet.features.campaigns;

import static dev.linklet.platform.table.Condition.absent;
import static dev.linklet.platform.table.Condition.equal;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.link.Member;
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
import dev.linklet.platform.table.Update;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The campaigns, and which of their links were made and clicked. Their members are kept as sets of
 * numbers, to which adding is atomic and harmless to repeat. One item holds a block of one writer's
 * numbers.
 */
public record CampaignStore(Table table, Workspace workspace) {
  private static final ItemKind CAMPAIGN = new ItemKind("campaign#", "campaign", 1);
  private static final ItemKind MEMBERS = new ItemKind("members#", "", 1);

  /** Links of all time, also those that are gone. */
  public record Counts(long links, long linksClicked) {}

  /** Keeps an item near the one KB by which a write is billed. */
  private static final int BLOCK = 256;

  public Optional<Campaign> read(String name) {
    return table.get(key(name)).map(this::campaign);
  }

  /** Stores it as not deleted. Does nothing if a campaign that is not deleted has the name. */
  public void add(Campaign campaign) {
    table.put(
        Item.at(key(campaign.name()))
            .with("id", campaign.id())
            .with("createdAt", campaign.createdAt())
            .with("owner", campaign.owner())
            .withAll(index().listing(campaign.id(), campaign.position())),
        new Condition.Any(List.of(absent("id"), Condition.above(Schema.PURGE_AT, 0))));
  }

  /** Newest first. The latest writes may be missing. */
  public Page<Campaign> list(@Nullable String before, int limit) {
    return index().newestFirst("", before, limit).map(this::campaign);
  }

  public void removeMembers(UUID campaignId) {
    Concurrently.forEach(partitions(campaignId), table::deletePartition);
  }

  /**
   * Marks it as deleted until it is purged. Does nothing if its name has gone to another campaign.
   */
  public void markDeleted(Campaign campaign, Instant purgeAt) {
    table.update(
        key(campaign.name()),
        new Update().when(equal("id", campaign.id())).set(Schema.PURGE_AT, Item.ttl(purgeAt)));
  }

  /** Notes that these links were made and those clicked. Telling it twice changes nothing. */
  public void addMembers(Set<Member> made, Set<Member> clicked) {
    var changes = new HashMap<Key, Update>();
    // A click proves that its link was made, should that line never arrive.
    Map.of("made", Stream.concat(made.stream(), clicked.stream()), "clicked", clicked.stream())
        .forEach(
            (set, members) ->
                members
                    .collect(
                        groupingBy(
                            CampaignStore::blockKey,
                            mapping(member -> member.serial().number() % BLOCK, toSet())))
                    .forEach(
                        (key, numbers) ->
                            changes.computeIfAbsent(key, _key -> new Update()).add(set, numbers)));
    Concurrently.forEach(
        changes.entrySet(), change -> table.update(change.getKey(), change.getValue()));
  }

  public Counts counts(UUID campaignId) {
    var made = new LongAdder();
    var clicked = new LongAdder();
    Concurrently.forEach(
        partitions(campaignId),
        partition ->
            table.query(
                partition,
                block -> {
                  made.add(block.setSize("made"));
                  clicked.add(block.setSize("clicked"));
                }));
    return new Counts(made.sum(), clicked.sum());
  }

  private static Key blockKey(Member member) {
    String block = member.serial().writer() + "#" + member.serial().number() / BLOCK;
    return MEMBERS.key(
        member.campaignId() + "#" + Math.floorMod(block.hashCode(), Schema.SHARDS), block);
  }

  private static List<KeyRange> partitions(UUID campaignId) {
    return IntStream.range(0, Schema.SHARDS)
        .mapToObj(shard -> MEMBERS.partition(campaignId + "#" + shard))
        .toList();
  }

  private Key key(String name) {
    return CAMPAIGN.key(workspace.scope(name));
  }

  private CreationIndex index() {
    return new CreationIndex(table, CAMPAIGN, workspace.scope("campaigns#"), 1);
  }

  private Campaign campaign(Item item) {
    return new Campaign(
        item.id("id"),
        CAMPAIGN.nameOf(item).substring(workspace.scope("").length()),
        item.time("createdAt"),
        item.textOrNull("owner"),
        item.purgeAt() != null);
  }
}
