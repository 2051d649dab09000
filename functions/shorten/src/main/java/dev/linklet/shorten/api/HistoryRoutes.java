package dev.linklet.shorten.api;

import dev.linklet.access.Permission;
import dev.linklet.contract.link.HistoryPage;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.contract.link.Restoration;
import dev.linklet.http.Response;
import dev.linklet.shorten.links.LinkHistory;
import dev.linklet.shorten.routing.Answers;
import dev.linklet.shorten.routing.Call;
import dev.linklet.shorten.routing.Route;
import java.util.List;

/** The routes on a link's past. */
public record HistoryRoutes(LinkHistory history) {
  public List<Route> routes() {
    return List.of(
        Route.of("GET", "/api/v1/links/{code}/history", Permission.READ_LINKS)
            .slow()
            .named(
                "getHistory",
                "A link's revisions, up to 30 at a time; also of a deleted link, and of earlier"
                    + " links with its code")
            .query(PageQuery.class)
            .answers(200, "A page", HistoryPage.class)
            .to(this::list),
        Route.of("POST", "/api/v1/links/{code}/restore", Permission.WRITE_LINKS)
            .named("restoreLink", "Bring back a deleted link, or an earlier revision")
            .header(EntityTags.IF_MATCH, EntityTags.IF_MATCH_MEANING)
            .body(Restoration.class)
            .answers(200, "The link", LinkResponse.class)
            .to(this::restore));
  }

  private Response list(Call call) {
    PageQuery query = call.query(PageQuery.class);
    return Answers.json(
        200,
        HistoryPage.of(
            call.sealed(
                history.list(
                    call.caller(), call.address(), call.opened(query.cursor()), query.size()))));
  }

  private Response restore(Call call) {
    return EntityTags.tagged(
        200,
        history.restore(
            call.caller(),
            call.address(),
            call.body(Restoration.class).revision(),
            EntityTags.expectedBy(call)));
  }
}
