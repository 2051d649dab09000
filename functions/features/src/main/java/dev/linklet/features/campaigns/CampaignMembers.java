package dev.linklet.features.campaigns;

import static java.util.Objects.requireNonNull;

import dev.linklet.core.link.Link;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives links their places in campaigns. A campaign begins with its first link, and comes back with
 * a restored one.
 */
public final class CampaignMembers {
  private final CampaignStore store;
  private final InstantSource clock;
  private final Log log;

  public CampaignMembers(CampaignStore store, InstantSource clock, Log log) {
    this.store = store;
    this.clock = clock;
    this.log = log;
  }

  /**
   * Reads each campaign once, so it serves one request: a later one may find the campaign deleted.
   */
  public final class Joining implements AutoCloseable {
    private final Map<String, Campaign> joined = new ConcurrentHashMap<>();

    /** Gives the campaign's id. {@code owner} gets the campaign if this begins it. */
    public UUID join(String name, @Nullable String owner) {
      return joined
          .computeIfAbsent(
              name, _name -> begin(new Campaign(UUID.randomUUID(), name, clock.instant(), owner)))
          .id();
    }

    /** Comes after the links are written, and puts back any campaign that was deleted meanwhile. */
    @Override
    public void close() {
      joined.values().forEach(CampaignMembers.this::keep);
    }
  }

  public Joining joining() {
    return new Joining();
  }

  /**
   * A deleted link as it will be restored. Its campaign may have been deleted, and its name taken
   * again.
   */
  public Link rejoin(Link link) {
    return campaignOf(link).map(own -> link.inCampaign(begin(own).id())).orElse(link);
  }

  /** Comes after a restored link is written, as {@link Joining#close} does for new ones. */
  public void confirm(Link link) {
    campaignOf(link).ifPresent(this::keep);
  }

  private Optional<Campaign> campaignOf(Link link) {
    return Optional.ofNullable(link.origin().campaignId())
        .map(
            id ->
                new Campaign(
                    id, requireNonNull(link.origin().campaign()), link.createdAt(), link.owner()));
  }

  /** The links are stored, so a failure here is not their request's. */
  private void keep(Campaign campaign) {
    try {
      begin(campaign);
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
    }
  }

  /** The campaign that has the name, which is this one if there was none. */
  private Campaign begin(Campaign campaign) {
    return store
        .read(campaign.name())
        .filter(found -> !found.deleted())
        .or(
            () -> {
              store.add(campaign);
              return store.read(campaign.name());
            })
        .orElse(campaign);
  }
}
