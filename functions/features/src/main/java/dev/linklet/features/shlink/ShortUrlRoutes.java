package dev.linklet.features.shlink;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.linklet.core.actor.Actor;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.CodeFormat;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkDetails;
import dev.linklet.core.link.LinkVersion;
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
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shlink's routes on {@code /short-urls}. */
public record ShortUrlRoutes(
    LinkCreator creator,
    BatchCreator batches,
    LinkReader reader,
    NumberedPages pages,
    LinkEditor editor,
    CodeFormat codes,
    InstantSource clock) {
  private record ShortenQuery(@JsonUnwrapped NewShortUrl link, @Nullable Format format) {}

  private enum Format {
    JSON,
    TXT
  }

  public List<Route> routes() {
    return ShlinkApi.VERSIONS.stream()
        .map(version -> version + "/short-urls")
        .flatMap(
            path ->
                Stream.of(
                    ShlinkApi.route("POST", path, Permission.WRITE_LINKS)
                        .slow()
                        .to(
                            call ->
                                Answers.json(
                                    200,
                                    create(
                                        call.actor(),
                                        ShlinkFields.bind(
                                            call.request().fields(), NewShortUrl.class)))),
                    ShlinkApi.route("GET", path, Permission.READ_LINKS).slow().to(this::list),
                    ShlinkApi.route("GET", path + "/shorten", Permission.CREATE_LINK)
                        .slow()
                        .keyInQuery("apiKey")
                        .to(this::shorten),
                    ShlinkApi.notServed(path + "/{code+}/visits"),
                    ShlinkApi.notServed(path + "/{code+}/redirect-rules"),
                    ShlinkApi.route("GET", path + "/{code+}", Permission.READ_LINKS)
                        .to(
                            call ->
                                Answers.json(
                                    200, ShortUrl.of(reader.get(call.actor(), call.address())))),
                    ShlinkApi.route("PATCH", path + "/{code+}", Permission.WRITE_LINKS)
                        .to(this::edit),
                    ShlinkApi.route("DELETE", path + "/{code+}", Permission.WRITE_LINKS)
                        .to(this::delete)))
        .toList();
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
    ShortenQuery query = ShlinkFields.bind(call.request().query(), ShortenQuery.class);
    ShortUrl made = create(call.actor(), query.link());
    boolean text =
        query.format() == null
            ? call.request().header("accept").startsWith("text/plain")
            : query.format() == Format.TXT;
    return text
        ? Response.of(200, "text/plain; charset=utf-8", made.shortUrl())
        : Answers.json(200, made);
  }

  private Response list(Call call) {
    ShortUrlQuery query = ShlinkFields.bind(call.request().query(), ShortUrlQuery.class);
    NumberedPages.Command command = query.toCommand(call.domains(), clock.instant());
    NumberedPages.Result found = pages.read(call.actor(), command);
    return Answers.json(
        200,
        Map.of(
            "shortUrls",
            query
                .paging()
                .of(
                    found.links().stream().map(ShortUrl::of).toList(),
                    command.size(),
                    found.total())));
  }

  private Response edit(Call call) {
    ShortUrlEdit fields = ShlinkFields.bind(call.request().fields(), ShortUrlEdit.class);
    LinkDetails edited =
        editor.edit(call.actor(), call.address(), fields::forEdit, LinkVersion.ANY);
    return Answers.withStaleUntil(Answers.json(200, ShortUrl.of(edited)), edited.staleUntil());
  }

  private Response delete(Call call) {
    Saved deleted =
        editor.delete(call.actor(), call.address(), LinkVersion.ANY).orElseThrow(Link::notFound);
    return Answers.withStaleUntil(Response.empty(204), deleted.staleUntil());
  }
}
