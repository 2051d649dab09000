package dev.linklet.features.shlink;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.links.Links;
import dev.linklet.features.routing.Route;
import java.util.List;
import java.util.stream.Stream;

/** All of Shlink's API that Linklet serves. */
public record ShlinkRoutes(Dependencies instance, Links links, HealthCheck health) {
  public List<Route> routes() {
    var shortUrls =
        new ShortUrlRoutes(
            links.creator(),
            links.batches(),
            links.reader(),
            new NumberedPages(links.search(), links.reader()),
            links.editor(),
            instance.settings().codes(),
            instance.clock());
    return Stream.concat(
            shortUrls.routes().stream(),
            new ShlinkServiceRoutes(links.tags(), health, instance.settings()).routes().stream())
        .toList();
  }
}
