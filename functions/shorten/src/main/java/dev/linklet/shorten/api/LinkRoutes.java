package dev.linklet.shorten.api;

import dev.linklet.code.Code;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Response;
import dev.linklet.link.Link;
import dev.linklet.link.LinkPatch;
import dev.linklet.link.LinkStore;
import dev.linklet.shorten.links.LinkEditor;

/** The routes on {@code /links/{code}}. */
public record LinkRoutes(LinkStore links, LinkEditor editor, LinkForm form, LinkJson json) {
  public Response get(Route.Call call) {
    return Response.json(200, json.of(visibleLink(call), call.now()));
  }

  public Response edit(Route.Call call) {
    LinkPatch change = form.edit(call.request().fields(), call.now());
    Link link = editor.edit(code(call), change, call.caller()).orElseThrow(LinkRoutes::notFound);
    return Response.json(200, json.of(link, call.now()));
  }

  public Response delete(Route.Call call) {
    if (!editor.delete(code(call), call.caller())) {
      throw notFound();
    }
    return Response.empty(204);
  }

  public Response qr(Route.Call call) {
    return Response.of(
        200, "image/svg+xml", QrSvg.of(json.settings().shortUrl(visibleLink(call).code())));
  }

  Link visibleLink(Route.Call call) {
    Link link = links.read(code(call)).linkAt(call.now()).orElseThrow(LinkRoutes::notFound);
    if (link.options().isSecret()) {
      call.caller().mustOwn(link);
    }
    return link;
  }

  private static Code code(Route.Call call) {
    return Code.parse(call.parameter()).orElseThrow(LinkRoutes::notFound);
  }

  private static Refusal notFound() {
    return Refusal.of(Refusal.Reason.NOT_FOUND, "No link has this code; codes are case-sensitive");
  }
}
