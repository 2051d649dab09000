package dev.linklet.features.links.find;

import static java.util.stream.Collectors.toSet;

import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.ClickTotal;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.settings.Settings;
import dev.linklet.features.access.AccessPolicy;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.clicks.TotalStore;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.links.store.Saved;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.log.Log;
import dev.linklet.platform.log.Metric;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads links, and adds what the statistics know about them. No visit is spent. */
public record LinkReader(
    LinkStore links,
    TotalStore clicks,
    Owners owners,
    Settings settings,
    InstantSource clock,
    Log log) {
  public LinkReader(Workspace workspace, Dependencies instance, Owners owners) {
    this(
        new LinkStore(instance.table(), workspace),
        new TotalStore(instance.table()),
        owners,
        instance.settings(),
        instance.clock(),
        instance.log());
  }

  public LinkDetails get(Actor actor, LinkAddress address) {
    return details(visible(actor, address));
  }

  /** Refuses a link that is not there, or not for this caller to see. */
  public StoredLink visible(Actor actor, LinkAddress address) {
    AccessPolicy.require(actor, Permission.READ_LINKS);
    StoredLink stored = find(address).orElseThrow(Link::notFound);
    AccessPolicy.requireSee(actor, stored.requireLink());
    return stored;
  }

  public Optional<StoredLink> find(LinkAddress address) {
    return Optional.of(links.read(address))
        .filter(stored -> stored.linkAt(clock.instant()).isPresent());
  }

  public List<LinkDetails> details(List<StoredLink> found) {
    Map<UUID, ClickTotal> totals =
        clicks.ofLinks(found.stream().map(stored -> stored.requireLink().id()).collect(toSet()));
    return found.stream()
        .map(
            stored ->
                details(stored, totals.getOrDefault(stored.requireLink().id(), ClickTotal.NONE)))
        .toList();
  }

  public LinkDetails details(StoredLink stored) {
    return details(List.of(stored)).get(0);
  }

  private LinkDetails details(StoredLink stored, @Nullable ClickTotal counted) {
    Link link = stored.requireLink();
    return new LinkDetails(
        stored,
        settings.domains().shortUrl(link.address()),
        stored.status(clock.instant()),
        counted == null
            ? null
            : counted.plus(new ClickTotal(link.origin().importedClicks(), null, null)),
        owners.directory().ownersIn(link.workspace()).nameOf(link.owner()),
        null);
  }

  /** A new link has no clicks to look up. */
  public LinkDetails detailsOfNew(StoredLink stored) {
    return details(stored, ClickTotal.NONE);
  }

  /** A write that was applied is a success, even if its link's clicks cannot be read just now. */
  public LinkDetails detailsAfterWrite(Saved saved) {
    try {
      return details(saved.stored()).staleUntil(saved.staleUntil());
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      return details(saved.stored(), null).staleUntil(saved.staleUntil());
    }
  }
}
