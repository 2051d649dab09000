package dev.linklet.features.links;

import dev.linklet.contract.link.DeleteQuery;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.LinkPage;
import dev.linklet.contract.link.LinkResponse;
import dev.linklet.contract.link.ListQuery;
import dev.linklet.contract.link.NewLink;
import dev.linklet.contract.link.PageQuery;
import dev.linklet.contract.link.TagPage;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.change.LinkEraser;
import dev.linklet.features.links.create.CreateLink;
import dev.linklet.features.links.create.Created;
import dev.linklet.features.links.create.LinkCreator;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.find.LinkSearch;
import dev.linklet.features.links.find.ListLinks;
import dev.linklet.features.links.find.TagSearch;
import dev.linklet.features.links.store.Saved;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.table.Page;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The routes that make, find, change and delete one link at a time. */
public record LinkRoutes(
    LinkCreator creator,
    LinkReader reader,
    LinkSearch search,
    TagSearch tags,
    LinkEditor editor,
    LinkEraser eraser) {
  public List<Route> routes() {
    return List.of(
        Route.of("POST", "/api/v1/links", Permission.CREATE_LINK)
            .slow()
            .named("createLink", "Make a link")
            .header("Idempotency-Key", "The same as the field idempotencyKey.")
            .body(NewLink.class)
            .answers(201, "The new link", LinkResponse.class)
            .answers(
                200,
                "An earlier link, found by externalId, reuse or idempotencyKey",
                LinkResponse.class)
            .to(this::create),
        Route.of("GET", "/api/v1/links", Permission.READ_LINKS)
            .slow()
            .named("listLinks", "List links, newest first")
            .query(ListQuery.class)
            .answers(200, "A page", LinkPage.class)
            .to(this::list),
        Route.of("GET", "/api/v1/links/{code}", Permission.READ_LINKS)
            .named("getLink", "Read a link without spending it")
            .answers(200, "The link", LinkResponse.class)
            .to(this::get),
        Route.of("PATCH", "/api/v1/links/{code}", Permission.WRITE_LINKS)
            .named("editLink", "Change a link")
            .header(EntityTags.IF_MATCH, EntityTags.IF_MATCH_MEANING)
            .body(LinkEdit.class)
            .answers(200, "The link", LinkResponse.class)
            .to(this::edit),
        Route.of("DELETE", "/api/v1/links/{code}", Permission.WRITE_LINKS)
            .slow()
            .named("deleteLink", "Delete a link")
            .query(DeleteQuery.class)
            .header(EntityTags.IF_MATCH, EntityTags.IF_MATCH_MEANING)
            .answers(204, "Deleted")
            .to(this::delete),
        Route.of("GET", "/api/v1/tags", Permission.READ_LINKS)
            .slow()
            .named("listTags", "List tags in alphabetical order")
            .query(PageQuery.class)
            .answers(200, "A page", TagPage.class)
            .to(this::tags));
  }

  private Response create(Call call) {
    CreateLink command = LinkRequests.create(call);
    // Only a replacement, which waits its turn among others, may take the route's long time.
    Created created =
        Deadline.within(
            command.replace() ? Deadline.LONG_REQUEST : Deadline.REQUEST,
            () -> creator.create(call.actor(), command));
    return EntityTags.tagged(created.isNew() ? 201 : 200, created.details());
  }

  private Response list(Call call) {
    ListLinks command = LinkRequests.list(call);
    return Answers.json(
        200,
        LinkPage.of(call.sealed(search.list(call.actor(), command)), command.withPasswordHashes()));
  }

  private Response tags(Call call) {
    PageQuery query = call.query(PageQuery.class);
    Page<String> page =
        call.sealed(tags.list(call.actor(), call.opened(query.cursor()), query.size()));
    return Answers.json(200, new TagPage(page.items(), page.next()));
  }

  private Response get(Call call) {
    return EntityTags.tagged(200, reader.get(call.actor(), call.address()));
  }

  private Response edit(Call call) {
    LinkPatch patch = call.body(LinkEdit.class).toPatch();
    return EntityTags.tagged(
        200, editor.edit(call.actor(), call.address(), patch, EntityTags.expectedBy(call)));
  }

  private Response delete(Call call) {
    Predicate<LinkVersion> expected = EntityTags.expectedBy(call);
    DeleteQuery query = call.query(DeleteQuery.class);
    // Only an erase, which has many items to reach, may take the route's long time.
    Optional<Saved> gone =
        query.erase()
            ? eraser.erase(call.actor(), call.address(), query.id(), expected)
            : Deadline.within(
                Deadline.REQUEST, () -> editor.delete(call.actor(), call.address(), expected));
    return Answers.withStaleUntil(
        Response.empty(204), gone.orElseThrow(Link::notFound).staleUntil());
  }
}
