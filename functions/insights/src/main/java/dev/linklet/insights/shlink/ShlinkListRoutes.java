package dev.linklet.insights.shlink;

import dev.linklet.core.actor.Permission;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.features.shlink.Paging;
import dev.linklet.features.shlink.ShlinkApi;
import dev.linklet.features.shlink.ShlinkFields;
import dev.linklet.features.shlink.ShortUrl;
import dev.linklet.features.shlink.TagQuery;
import dev.linklet.insights.search.LinkFinder;
import dev.linklet.platform.fault.Refusal;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Those of Shlink's routes that ask across links or visits. */
public record ShlinkListRoutes(LinkFinder finder, InstantSource clock) {
  public List<Route> routes() {
    var links = new ListedLinks(finder, clock);
    var totals = new VisitTotals(links);
    var visits = new VisitRoutes(links, finder.table().reader());
    var routes = new ArrayList<Route>();
    for (String version : ShlinkApi.VERSIONS) {
      routes.add(route(version + "/short-urls", "shortUrls", call -> shortUrls(links, call)));
      routes.add(route(version + "/visits", "visits", call -> totals.overview(call.actor())));
      routes.add(
          route(
              version + "/tags/stats",
              "tags",
              call ->
                  totals.byTag(
                      call.actor(), ShlinkFields.bind(call.request().query(), TagQuery.class))));
      routes.addAll(visits.routes(version));
    }
    routes.add(ShlinkApi.notServed("/rest/{path+}"));
    return routes;
  }

  private static Route route(String path, String member, Function<Call, Object> answer) {
    return ShlinkApi.route("GET", path, Permission.READ_LINKS)
        .slow()
        .to(call -> Answers.json(200, Map.of(member, answer.apply(call))));
  }

  private Paging.Data<ShortUrl> shortUrls(ListedLinks links, Call call) {
    ShortUrlQuery query = ShlinkFields.bind(call.request().query(), ShortUrlQuery.class);
    LinkFinder.Wanted wanted = query.wanted();
    LinkFinder.Found found =
        links.find(
            call.actor(),
            query.filter(call.domains()),
            where -> query.narrow(where, clock.instant()),
            wanted);
    // Numbered pages cannot go on from a short one.
    if (found.links().size() < wanted.size() && found.next() != null) {
      throw Refusal.invalid(
          "itemsPerPage",
          "gives more text than an answer can hold, or very many links have just changed; ask for"
              + " fewer, or in a few minutes");
    }
    return query
        .paging()
        .of(found.links().stream().map(ShortUrl::of).toList(), wanted.size(), found.total());
  }
}
