package dev.linklet.shorten.api;

import static java.util.stream.Collectors.toSet;

import dev.linklet.json.JsonObject;
import dev.linklet.link.Link;
import dev.linklet.link.LinkOptions;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.links.Creation;
import dev.linklet.stats.ClickStore;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A link as the API shows it. */
public record LinkJson(Settings settings, ClickStore clicks) {
  JsonObject of(Link link, Instant now) {
    return of(List.of(link), now).get(0);
  }

  List<JsonObject> of(List<Link> links, Instant now) {
    Map<UUID, Long> totals = clicks.totals(links.stream().map(Link::id).collect(toSet()));
    return links.stream().map(link -> of(link, totals.getOrDefault(link.id(), 0L), now)).toList();
  }

  /** A new link has no clicks to look up. */
  JsonObject of(Creation.Made made, Instant now) {
    return made.isNew() ? of(made.link(), 0, now) : of(made.link(), now);
  }

  private JsonObject of(Link link, long clickCount, Instant now) {
    LinkOptions options = link.options();
    return new JsonObject()
        .with("id", link.id())
        .with("code", link.code())
        .with("shortUrl", settings.shortUrl(link.code()))
        .with("url", options.target())
        .with("type", options.type())
        .with("status", link.status(now))
        .with("createdAt", link.createdAt())
        .with("startsAt", options.startsAt())
        .with("expiresAt", options.expiresAt())
        .with("maxVisits", options.maxVisits())
        .with("visits", link.visits())
        .with("clicks", clickCount)
        .with("hasPassword", options.password() != null)
        .with("confirm", options.confirm())
        .with("forwardQuery", options.forwardQuery())
        .with("title", options.title())
        .with("tags", options.tags())
        .with("owner", link.owner());
  }
}
