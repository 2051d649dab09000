package dev.linklet.features.shlink;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.contract.link.LinkEdit;
import dev.linklet.contract.link.NewLink;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.CodeFormat;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.target.Target;
import dev.linklet.features.clicks.LinkNotes;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.create.BatchCreator;
import dev.linklet.features.links.create.Created;
import dev.linklet.features.links.create.LinkCreator;
import dev.linklet.features.links.find.LinkReader;
import dev.linklet.features.links.store.Saved;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.http.Response;
import dev.linklet.platform.log.Failures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shlink's routes that make, show, change and delete one link. */
record ShortUrlRoutes(
    LinkCreator creator,
    BatchCreator batches,
    LinkReader reader,
    LinkEditor editor,
    LinkNotes notes,
    CodeFormat codes) {
  private record ShortenQuery(@JsonUnwrapped NewShortUrl link, @Nullable Format format) {}

  private enum Format {
    JSON,
    TXT
  }

  List<Route> routes(String version) {
    String path = version + "/short-urls";
    return List.of(
        ShlinkApi.route("POST", path, Permission.WRITE_LINKS).slow().to(this::create),
        ShlinkApi.route("GET", path + "/shorten", Permission.CREATE_LINK)
            .slow()
            .keyInQuery("apiKey")
            .to(this::shorten),
        ShlinkApi.route("GET", path + "/{code+}/visits", null)
            .to(call -> visitsAddress(path, call)),
        ShlinkApi.notServed(path + "/{code+}/visits"),
        ShlinkApi.route("GET", path + "/{code+}", Permission.READ_LINKS)
            .to(call -> Answers.json(200, ShortUrl.of(reader.get(call.actor(), call.address())))),
        ShlinkApi.route("PATCH", path + "/{code+}", Permission.WRITE_LINKS).to(this::edit),
        ShlinkApi.route("DELETE", path + "/{code+}", Permission.WRITE_LINKS).to(this::delete));
  }

  /** The gateway finds the insights function only where a code is one segment of the path. */
  private static Response visitsAddress(String path, Call call) {
    if (!call.parameter().contains("/")) {
      throw Failures.tryAgain(
          "The gateway does not route this address to the insights function yet");
    }
    return Response.redirect(
        307,
        path
            + "/"
            + call.address().code().inApiPath()
            + "/visits?"
            + Target.encode(call.request().rawQuery()));
  }

  private Response create(Call call) {
    return Answers.json(
        200,
        create(
            call.actor(),
            ShlinkFields.bindLink(call.request().fields(), NewShortUrl.class, NewLink.class)));
  }

  private ShortUrl create(Actor actor, NewShortUrl request) {
    if (request.findIfExists() && request.customSlug() != null) {
      return ShortUrl.of(batches.createOrKeep(actor, request.toCommand(false, codes)).details());
    }
    Created created =
        Deadline.within(
            Deadline.REQUEST,
            () -> creator.create(actor, request.toCommand(request.findIfExists(), codes)));
    boolean fits =
        created.isNew() || request.fields().describes(created.details().link().options());
    return ShortUrl.of(
        (fits
                ? created
                : Deadline.within(
                    Deadline.REQUEST, () -> creator.create(actor, request.toCommand(false, codes))))
            .details());
  }

  private Response shorten(Call call) {
    ShortenQuery query =
        ShlinkFields.bindLink(call.request().query(), ShortenQuery.class, NewLink.class);
    ShortUrl made = create(call.actor(), query.link());
    boolean text =
        query.format() == null
            ? call.request().header("accept").startsWith("text/plain")
            : query.format() == Format.TXT;
    return text
        ? Response.of(200, "text/plain; charset=utf-8", made.shortUrl())
        : Answers.json(200, made);
  }

  private Response edit(Call call) {
    ShortUrlEdit fields =
        ShlinkFields.bindLink(call.request().fields(), ShortUrlEdit.class, LinkEdit.class);
    LinkDetails edited =
        editor.edit(call.actor(), call.address(), fields::forEdit, LinkVersion.ANY);
    notes.tellOf(List.of(edited.stored()));
    return Answers.withStaleUntil(Answers.json(200, ShortUrl.of(edited)), edited.staleUntil());
  }

  private Response delete(Call call) {
    Saved deleted =
        editor.delete(call.actor(), call.address(), LinkVersion.ANY).orElseThrow(Link::notFound);
    notes.tellOf(List.of(deleted.stored()));
    return Answers.withStaleUntil(Response.empty(204), deleted.staleUntil());
  }
}
