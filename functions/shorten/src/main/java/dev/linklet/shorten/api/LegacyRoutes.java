package dev.linklet.shorten.api;

import dev.linklet.code.Code;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.http.Problems;
import dev.linklet.http.Response;
import dev.linklet.json.Fields;
import dev.linklet.json.JsonObject;
import dev.linklet.link.Link;
import dev.linklet.settings.Settings;
import dev.linklet.shorten.links.LinkEditor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The routes of mykurisu/shorturl and peanode/simple-url-shorten, for programs written against
 * them.
 */
public record LegacyRoutes(
    LinkForm form, CreateRoutes creates, LinkEditor editor, Settings settings) {
  /** The one GET that makes a link, and that reports its errors with status 200. */
  public static final String SHORT_PATH = "/short";

  private static final Duration DEFAULT_TTL = Duration.ofMinutes(5);

  public Response createUrl(Route.Call call) {
    Link link = creates.make(form.draft(call.request().fields(), call, DEFAULT_TTL)).link();
    return Response.json(
        201, new JsonObject().with("shortUrl", settings.baseUrl() + "/s/" + link.code()));
  }

  public Response deleteUrl(Route.Call call) {
    Optional<String> inBody = call.request().fields().only(List.of("k")).text("k");
    Code.parse(inBody.orElseGet(() -> call.request().query().required("k")))
        .ifPresent(code -> editor.delete(code, call.caller()));
    return Response.json(201, new JsonObject());
  }

  public Response shorten(Route.Call call) {
    var fields =
        new Fields(
            Map.of(
                "url", call.request().query().required("url"), "type", "permanent", "reuse", true));
    Link link = creates.make(form.draft(fields, call)).link();
    return Response.json(
        200, new JsonObject().with("status", 1).with("shorturl", settings.shortUrl(link.code())));
  }

  static Response shortError(Refusal refusal, RuntimeException cause) {
    return switch (refusal.reason()) {
      case INVALID_INPUT -> numbered(41, refusal);
      case HOST_NOT_ALLOWED -> numbered(42, refusal);
      case STORE_UNAVAILABLE ->
          numbered(
              cause instanceof StoreUnavailable failure && failure.answered() ? 52 : 51, refusal);
      case CODES_EXHAUSTED -> numbered(53, refusal);
      default -> Problems.response(refusal);
    };
  }

  private static Response numbered(int error, Refusal refusal) {
    return Response.json(
        200, new JsonObject().with("status", 0).with("error", error).with("msg", refusal.detail()));
  }
}
