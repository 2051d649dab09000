package dev.linklet.shorten.links;

import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.Campaign;
import dev.linklet.link.CampaignStore;
import dev.linklet.link.Member;
import dev.linklet.link.Numbering;
import java.time.InstantSource;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/** Gives new links their places in campaigns. A campaign begins with its first link. */
public final class CampaignMembers {
  private final CampaignStore store;
  private final InstantSource clock;
  private final Numbering numbering = new Numbering();

  public CampaignMembers(CampaignStore store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  /**
   * Reads each campaign once, so it serves one request: a later one may find the campaign deleted.
   */
  UnaryOperator<PendingLink> forOneRequest() {
    var ids = new ConcurrentHashMap<String, UUID>();
    return pending -> {
      String name = pending.origin().campaign();
      if (name == null) {
        return pending;
      }
      UUID id = ids.computeIfAbsent(name, this::begin);
      return pending.as(new Member(id, numbering.next(id)));
    };
  }

  private UUID begin(String name) {
    return store
        .read(name)
        .or(
            () -> {
              store.add(new Campaign(UUID.randomUUID(), name, clock.instant()));
              return store.read(name);
            })
        .orElseThrow(() -> StoreUnavailable.contended("The campaign"))
        .id();
  }
}
