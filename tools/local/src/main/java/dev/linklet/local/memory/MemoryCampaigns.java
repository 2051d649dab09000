package dev.linklet.local.memory;

import static java.util.stream.Collectors.toMap;

import dev.linklet.link.Campaign;
import dev.linklet.link.CampaignStore;
import dev.linklet.link.Member;
import dev.linklet.link.Page;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Campaigns in a map. */
final class MemoryCampaigns implements CampaignStore {
  private final Map<String, Campaign> byName = new ConcurrentHashMap<>();

  /** For each campaign, its members and whether each was clicked. */
  private final Map<UUID, Map<Member, Boolean>> members = new ConcurrentHashMap<>();

  @Override
  public Optional<Campaign> read(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  @Override
  public void add(Campaign campaign) {
    byName.compute(
        campaign.name(),
        (name, held) ->
            held == null || held.deleted()
                ? new Campaign(campaign.id(), name, campaign.createdAt(), campaign.owner())
                : held);
  }

  @Override
  public Page<Campaign> list(@Nullable String before, int limit) {
    return MemoryPages.newest(
        new TreeMap<>(
            byName.values().stream().collect(toMap(Campaign::position, campaign -> campaign))),
        before,
        limit);
  }

  @Override
  public void markDeleted(Campaign campaign, Instant purgeAt) {
    byName.replace(
        campaign.name(),
        campaign,
        new Campaign(campaign.id(), campaign.name(), campaign.createdAt(), campaign.owner(), true));
  }

  @Override
  public void removeMembers(UUID campaignId) {
    members.remove(campaignId);
  }

  @Override
  public void addMembers(Set<Member> made, Set<Member> clicked) {
    made.forEach(member -> of(member.campaignId()).putIfAbsent(member, false));
    clicked.forEach(member -> of(member.campaignId()).put(member, true));
  }

  @Override
  public Counts counts(UUID campaignId) {
    return new Counts(
        of(campaignId).size(), of(campaignId).values().stream().filter(clicked -> clicked).count());
  }

  private Map<Member, Boolean> of(UUID campaignId) {
    return members.computeIfAbsent(campaignId, _id -> new ConcurrentHashMap<>());
  }
}
