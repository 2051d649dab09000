package dev.linklet.features.shlink;

import dev.linklet.core.instance.Dependencies;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.domains.DomainEditor;
import dev.linklet.features.health.HealthCheck;
import dev.linklet.features.links.Links;
import dev.linklet.features.routing.Route;
import java.util.ArrayList;
import java.util.List;

/** Shlink's API, but for the lists that the insights function serves. */
public record ShlinkRoutes(Dependencies instance, Links links, HealthCheck health) {
  public List<Route> routes() {
    var notes = new LinkNotes(instance);
    var rules = new RedirectRuleRoutes(links.reader(), links.editor(), notes);
    var shortUrls =
        new ShortUrlRoutes(
            links.creator(),
            links.batches(),
            links.reader(),
            links.editor(),
            notes,
            instance.settings().codes());
    var tags = new TagRoutes(links.tags(), new TagChanges(links.bulk(), notes));
    var service =
        new ShlinkServiceRoutes(
            health,
            links.creator().workspaces(),
            new DomainEditor(instance, links.targets()),
            instance.settings());
    var routes = new ArrayList<Route>();
    for (String version : ShlinkApi.VERSIONS) {
      // A code may have slashes, so the longer paths go first.
      routes.addAll(rules.routes(version));
      routes.addAll(shortUrls.routes(version));
      routes.addAll(tags.routes(version));
      routes.addAll(service.routes(version));
    }
    routes.add(service.healthRoute("/rest"));
    routes.add(ShlinkApi.notServed("/rest/{path+}"));
    return routes;
  }
}
