package dev.linklet.shorten.links;

import static java.util.stream.Collectors.toSet;

import dev.linklet.access.AccessPolicy;
import dev.linklet.access.Caller;
import dev.linklet.access.Permission;
import dev.linklet.code.LinkAddress;
import dev.linklet.event.Log;
import dev.linklet.event.Metric;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.link.StoredLink;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.keys.KnownKeys;
import dev.linklet.stats.ClickStore;
import dev.linklet.stats.ClickTotal;
import dev.linklet.stats.LinkDetails;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads links, and adds what the statistics know about them. No visit is spent. */
public record LinkReader(
    LinkStore links,
    ClickStore clicks,
    KnownKeys keys,
    Settings settings,
    InstantSource clock,
    Log log) {
  public LinkDetails get(Caller caller, LinkAddress address) {
    return details(visible(caller, address));
  }

  public String shortUrl(Caller caller, LinkAddress address) {
    return settings.domains().shortUrl(visible(caller, address).address());
  }

  /** Refuses a link that is not there, or not for this caller to see. */
  public StoredLink visible(Caller caller, LinkAddress address) {
    AccessPolicy.require(caller, Permission.READ_LINKS);
    StoredLink stored = find(address).orElseThrow(Link::notFound);
    AccessPolicy.requireSee(caller, stored.requireLink());
    return stored;
  }

  Optional<StoredLink> find(LinkAddress address) {
    return Optional.of(links.read(address))
        .filter(stored -> stored.linkAt(clock.instant()).isPresent());
  }

  List<LinkDetails> details(List<StoredLink> found) {
    Map<UUID, ClickTotal> totals =
        clicks.totals(found.stream().map(stored -> stored.requireLink().id()).collect(toSet()));
    return found.stream()
        .map(
            stored ->
                details(stored, totals.getOrDefault(stored.requireLink().id(), ClickTotal.NONE)))
        .toList();
  }

  LinkDetails details(StoredLink stored) {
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
        keys.nameOf(link.owner()),
        null);
  }

  /** A new link has no clicks to look up. */
  LinkDetails detailsOfNew(StoredLink stored) {
    return details(stored, ClickTotal.NONE);
  }

  /** A write that was applied is a success, even if its link's clicks cannot be read just now. */
  LinkDetails detailsAfterWrite(Saved saved) {
    try {
      return details(saved.stored()).staleUntil(saved.staleUntil());
    } catch (StoreUnavailable e) {
      log.fault(Metric.STORE_ERROR, e);
      return details(saved.stored(), null).staleUntil(saved.staleUntil());
    }
  }
}
