package dev.linklet.features.history;

import dev.linklet.contract.history.HistoryPage;
import dev.linklet.contract.history.Restoration;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.StoredLink;
import dev.linklet.features.callers.Owners;
import dev.linklet.features.links.EntityTags;
import dev.linklet.features.links.Links;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import java.util.List;

/** The routes on a link's past. */
public record HistoryRoutes(LinkHistory history) {
  public HistoryRoutes(Dependencies instance, Links links, Owners owners) {
    this(
        new LinkHistory(
            links.writer(),
            links.reader(),
            links.targets(),
            links.creator().members(),
            owners,
            instance.clock()));
  }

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
    Page<Revision> page =
        call.sealed(
            history.list(call.actor(), call.address(), call.opened(query.cursor()), query.size()));
    return Answers.json(200, new HistoryPage(page.map(HistoryRoutes::render).items(), page.next()));
  }

  private static HistoryPage.RevisionResponse render(Revision revision) {
    StoredLink stored = revision.details().stored();
    Change change = stored.change();
    return new HistoryPage.RevisionResponse(
        stored.revision(),
        change.at(),
        change.by(),
        revision.byName(),
        change.action(),
        revision.passwordChanged(),
        LinkResponse.of(revision.details()));
  }

  private Response restore(Call call) {
    return EntityTags.tagged(
        200,
        history.restore(
            call.actor(),
            call.address(),
            call.body(Restoration.class).revision(),
            EntityTags.expectedBy(call)));
  }
}
