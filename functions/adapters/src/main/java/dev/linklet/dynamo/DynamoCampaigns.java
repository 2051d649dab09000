package dev.linklet.dynamo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.linklet.fault.Concurrently;
import dev.linklet.link.Campaign;
import dev.linklet.link.CampaignStore;
import dev.linklet.link.Member;
import dev.linklet.link.Page;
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
 * Campaigns in DynamoDB. Their members are kept as sets of numbers, to which adding is atomic and
 * harmless to repeat. One item holds a block of one writer's numbers.
 */
public record DynamoCampaigns(Table table) implements CampaignStore {
  private static final String LIST = "campaigns#";

  /** Keeps an item near the one KB by which a write is billed. */
  private static final int BLOCK = 256;

  @Override
  public Optional<Campaign> read(String name) {
    return table.get(ItemKind.CAMPAIGN.key(name)).map(DynamoCampaigns::campaign);
  }

  @Override
  public void add(Campaign campaign) {
    table.put(
        Item.at(ItemKind.CAMPAIGN.key(campaign.name()))
            .with("id", campaign.id())
            .with("createdAt", campaign.createdAt())
            .with("owner", campaign.owner())
            .with(Schema.LIST_SHARD, LIST + 0)
            .with(Schema.LIST_POSITION, campaign.position()),
        new Expression().whenAbsentOr(Schema.PURGE_AT));
  }

  @Override
  public Page<Campaign> list(@Nullable String before, int limit) {
    return new CreationIndex(table)
        .newestFirst(CreationIndex.Slice.before(LIST, 1, "", before), limit)
        .map(DynamoCampaigns::campaign);
  }

  @Override
  public void removeMembers(UUID campaignId) {
    Concurrently.forEach(partitions(campaignId), table::deletePartition);
  }

  @Override
  public void markDeleted(Campaign campaign, Instant purgeAt) {
    table.update(
        ItemKind.CAMPAIGN.key(campaign.name()),
        new Expression().when("id", "=", campaign.id()).set(Schema.PURGE_AT, Item.ttl(purgeAt)));
  }

  @Override
  public void addMembers(Set<Member> made, Set<Member> clicked) {
    var changes = new HashMap<Item.Key, Expression>();
    // A click proves that its link was made, should that line never arrive.
    Map.of("made", Stream.concat(made.stream(), clicked.stream()), "clicked", clicked.stream())
        .forEach(
            (set, members) ->
                members
                    .collect(
                        groupingBy(
                            DynamoCampaigns::blockKey,
                            mapping(member -> member.serial().number() % BLOCK, toSet())))
                    .forEach(
                        (key, numbers) ->
                            changes
                                .computeIfAbsent(key, _key -> new Expression())
                                .add(set, numbers)));
    Concurrently.forEach(
        changes.entrySet(), change -> table.update(change.getKey(), change.getValue()));
  }

  @Override
  public Counts counts(UUID campaignId) {
    var made = new LongAdder();
    var clicked = new LongAdder();
    Concurrently.forEach(
        partitions(campaignId),
        partition ->
            table.query(
                Expression.inPartition(partition),
                block -> {
                  made.add(block.setSize("made"));
                  clicked.add(block.setSize("clicked"));
                }));
    return new Counts(made.sum(), clicked.sum());
  }

  private static Item.Key blockKey(Member member) {
    String block = member.serial().writer() + "#" + member.serial().number() / BLOCK;
    return ItemKind.CAMPAIGN_MEMBERS.key(
        member.campaignId() + "#" + Math.floorMod(block.hashCode(), Schema.SHARDS), block);
  }

  private static List<String> partitions(UUID campaignId) {
    return IntStream.range(0, Schema.SHARDS)
        .mapToObj(shard -> ItemKind.CAMPAIGN_MEMBERS.partition(campaignId + "#" + shard))
        .toList();
  }

  private static Campaign campaign(Item item) {
    return new Campaign(
        item.id("id"),
        ItemKind.CAMPAIGN.nameOf(item),
        item.time("createdAt"),
        item.textOrNull("owner"),
        item.purgeAt() != null);
  }
}
