package dev.linklet.link;

import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The campaigns, and which of their links were made and clicked. */
public interface CampaignStore {
  /** Links of all time, also those that are gone. */
  record Counts(long links, long linksClicked) {}

  Optional<Campaign> read(String name);

  /** Stores it as not deleted. Does nothing if a campaign that is not deleted has the name. */
  void add(Campaign campaign);

  /** Newest first. The latest writes may be missing. */
  Page<Campaign> list(@Nullable String before, int limit);

  /**
   * Marks it as deleted until it is purged. Does nothing if its name has gone to another campaign.
   */
  void markDeleted(Campaign campaign, Instant purgeAt);

  void removeMembers(UUID campaignId);

  /** Notes that these links were made and those clicked. Telling it twice changes nothing. */
  void addMembers(Set<Member> made, Set<Member> clicked);

  Counts counts(UUID campaignId);
}
