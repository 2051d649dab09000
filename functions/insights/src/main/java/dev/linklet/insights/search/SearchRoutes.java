package dev.linklet.insights.search;

import static java.util.Objects.requireNonNullElse;

import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.search.SearchPage;
import dev.linklet.contract.search.SearchQuery;
import dev.linklet.contract.search.Sort;
import dev.linklet.core.actor.Permission;
import dev.linklet.features.links.LinkRequests;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.http.Response;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The route that searches and sorts all links. */
public record SearchRoutes(LinkFinder finder) {
  private static final int DEFAULT_PAGE = 50;

  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/search", Permission.READ_LINKS)
            .slow()
            .named("searchLinks", "Search and sort all links, and count those that match")
            .query(SearchQuery.class)
            .answers(200, "A page", SearchPage.class)
            .to(this::search));
  }

  private Response search(Call call) {
    SearchQuery query = call.query(SearchQuery.class);
    Sort sort = query.sort() == null ? Sort.CREATED_AT : Sort.named(query.sort());
    Sort.Order order = requireNonNullElse(query.order(), sort.usualOrder());
    String orderName = sort + " " + order + " ";
    LinkFinder.Found found =
        finder.find(
            call.actor(),
            LinkRequests.filter(query.filter(), call.domains(), null),
            new LinkFinder.Wanted(
                Ordering.by(sort, order),
                position(call.opened(query.cursor()), orderName),
                0,
                requireNonNullElse(query.limit(), DEFAULT_PAGE)));
    return Answers.json(
        200,
        new SearchPage(
            found.links().stream().map(LinkResponse::of).toList(),
            found.total(),
            call.sealed(found.next() == null ? null : orderName + found.next().text())));
  }

  private static @Nullable Position position(@Nullable String cursor, String orderName) {
    if (cursor != null && !cursor.startsWith(orderName)) {
      throw Refusal.invalid("cursor", "is from a search with another sort or order");
    }
    return cursor == null ? null : Position.read(cursor.substring(orderName.length()));
  }
}
