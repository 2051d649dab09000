package dev.linklet.link;

import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The campaigns, and which of their links were made and clicked. */
public interface CampaignStore {
  /** Links of all time, also those that are gone. */
  record Counts(long links, long linksClicked) {}

  Optional<Campaign> read(String name);

  /** Does nothing if the name is taken. */
  void add(Campaign campaign);

  /** Newest first. The latest writes may be missing. */
  Page<Campaign> list(@Nullable String before, int limit);

  /** Does nothing if its name has gone to another campaign. */
  void remove(Campaign campaign);

  void removeMembers(UUID campaignId);

  /** Notes that these links were made and those clicked. Telling it twice changes nothing. */
  void addMembers(Set<Member> made, Set<Member> clicked);

  Counts counts(UUID campaignId);
}
