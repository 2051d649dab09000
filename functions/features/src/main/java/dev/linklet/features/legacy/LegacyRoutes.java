package dev.linklet.features.legacy;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.linklet.contract.json.Doc;
import dev.linklet.contract.link.NewLink;
import dev.linklet.core.actor.Permission;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.LinkVersion;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.option.LinkType;
import dev.linklet.features.links.LinkRequests;
import dev.linklet.features.links.change.LinkEditor;
import dev.linklet.features.links.create.CreateLink;
import dev.linklet.features.links.create.LinkCreator;
import dev.linklet.features.links.store.Saved;
import dev.linklet.features.routing.Answers;
import dev.linklet.features.routing.Call;
import dev.linklet.features.routing.Route;
import dev.linklet.platform.fault.Refusal;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.http.Problems;
import dev.linklet.platform.http.Response;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The routes of mykurisu/shorturl and peanode/simple-url-shorten, for programs written against
 * them.
 */
public record LegacyRoutes(LinkCreator creator, LinkEditor editor) {
  private static final DefaultLife DEFAULT_LIFE = DefaultLife.of(Duration.ofMinutes(5));

  record CreatedUrl(String shortUrl) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record DeleteUrl(@Doc("The code. It may be in the query instead.") @Nullable String k) {}

  record ShortQuery(String url) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record ShortAnswer(
      @Doc("1 for success, 0 for an error.") int status,
      @Nullable String shorturl,
      @Doc("41, 42, 51, 52 or 53.") @Nullable Integer error,
      @Nullable String msg) {}

  public List<Route> routes() {
    return List.of(
        Route.of("POST", "/s/createUrl", Permission.CREATE_LINK)
            .keyInQuery("key")
            .named("olderCreateUrl", "Make a link, as mykurisu/shorturl does")
            .body(NewLink.class)
            .answers(201, "The short URL", CreatedUrl.class)
            .to(this::createUrl),
        Route.of("POST", "/s/deleteUrl", Permission.WRITE_LINKS)
            .keyInQuery("key")
            .named("olderDeleteUrl", "Delete a link, as mykurisu/shorturl does")
            .body(DeleteUrl.class)
            .answers(201, "Deleted, or already gone", Object.class)
            .to(this::deleteUrl),
        Route.of("GET", "/short", Permission.CREATE_LINK)
            .keyInQuery("key")
            .errors((_request, refusal, cause) -> numberedError(refusal, cause))
            .named("olderShort", "Make a permanent link, as peanode/simple-url-shorten does")
            .query(ShortQuery.class)
            .answers(200, "The short URL, or a numbered error", ShortAnswer.class)
            .to(this::shorten));
  }

  private Response createUrl(Call call) {
    Link link =
        creator
            .create(call.actor(), LinkRequests.create(call).directByDefault(), DEFAULT_LIFE)
            .details()
            .link();
    return Answers.json(
        201,
        new CreatedUrl(
            call.domains().baseUrl(link.address().domain())
                + "/s/"
                + link.address().code().inUrl()));
  }

  private Response deleteUrl(Call call) {
    String code =
        Optional.ofNullable(call.body(DeleteUrl.class).k())
            .or(() -> call.request().query().text("k"))
            .orElseThrow(() -> Refusal.missing("k"));
    Optional<Saved> deleted =
        Code.parse(code)
            .flatMap(
                parsed -> editor.delete(call.actor(), LinkAddress.of(parsed), LinkVersion.ANY));
    return Answers.withStaleUntil(
        Answers.json(201, Map.of()), deleted.map(Saved::staleUntil).orElse(null));
  }

  /** These clients send parameters of their own, which are ignored. */
  private Response shorten(Call call) {
    LinkPatch options =
        LinkPatch.EMPTY
            .with(LinkPatch.URL, call.request().query().text("url").orElse(null))
            .with(LinkPatch.TYPE, LinkType.PERMANENT);
    return Answers.json(
        200,
        new ShortAnswer(
            1,
            creator.create(call.actor(), CreateLink.of(options, true)).details().shortUrl(),
            null,
            null));
  }

  private static Response numberedError(Refusal refusal, RuntimeException cause) {
    return switch (refusal.reason()) {
      case INVALID_INPUT -> numbered(41, refusal);
      case HOST_NOT_ALLOWED -> numbered(42, refusal);
      case STORE_UNAVAILABLE ->
          numbered(
              cause instanceof StoreUnavailable failure
                      && failure.kind() != StoreUnavailable.Kind.SILENT
                  ? 52
                  : 51,
              refusal);
      case CODES_EXHAUSTED -> numbered(53, refusal);
      default -> Problems.response(refusal);
    };
  }

  private static Response numbered(int error, Refusal refusal) {
    return Answers.json(200, new ShortAnswer(0, null, error, refusal.detail()));
  }
}
