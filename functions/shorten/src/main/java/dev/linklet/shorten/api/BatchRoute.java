package dev.linklet.shorten.api;

import dev.linklet.event.Log;
import dev.linklet.fault.Deadline;
import dev.linklet.fault.Refusal;
import dev.linklet.fault.StoreUnavailable;
import dev.linklet.http.Problems;
import dev.linklet.http.Response;
import dev.linklet.json.Fields;
import dev.linklet.json.JsonObject;
import dev.linklet.link.Link;
import dev.linklet.link.LinkStore;
import dev.linklet.shorten.links.CreateLink;
import dev.linklet.shorten.links.Creation;
import dev.linklet.shorten.links.LinkCreator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** {@code POST /batch}. Each link succeeds or fails by itself. */
public record BatchRoute(
    LinkForm form, LinkCreator maker, LinkStore links, LinkJson json, Log log) {
  private static final int MOST_LINKS = 100;

  /**
   * @param keepExisting whether a custom code that already leads to the same target counts as found
   */
  private record Options(boolean dryRun, boolean keepExisting) {}

  public Response create(Route.Call call) {
    Fields body = call.request().fields().only(List.of("links", "dryRun", "keepExisting"));
    List<?> items = body.items("links").orElseThrow(() -> Fields.missing("links"));
    if (items.size() > MOST_LINKS) {
      throw Refusal.invalid(
          "links", "has " + items.size() + " entries; send at most " + MOST_LINKS + " at a time");
    }
    var options =
        new Options(body.bool("dryRun").orElse(false), body.bool("keepExisting").orElse(false));
    return Response.json(
        200,
        new JsonObject()
            .with("results", items.stream().map(item -> result(item, options, call)).toList()));
  }

  private JsonObject result(@Nullable Object item, Options options, Route.Call call) {
    try {
      // Checked first, because reading an item can mean hashing a password.
      if (Deadline.remaining().isNegative()) {
        throw new StoreUnavailable("The batch ran out of time", false, null);
      }
      return Deadline.within(
          Deadline.REQUEST,
          () -> settle(form.draft(Fields.ofItem("links", item), call), options, call));
    } catch (RuntimeException e) {
      Refusal refusal = Problems.explain(e, log);
      return new JsonObject()
          .with("status", refusal.reason().status())
          .with("error", Problems.json(refusal));
    }
  }

  private JsonObject settle(CreateLink draft, Options options, Route.Call call) {
    Creation creation = options.dryRun() ? null : maker.make(draft);
    if (creation == null || creation == Creation.NoCode.TAKEN) {
      Optional<Link> holder =
          Optional.ofNullable(draft.code()).flatMap(code -> links.read(code).linkAt(call.now()));
      if (creation == null && holder.isEmpty()) {
        return new JsonObject().with("status", 204);
      }
      creation =
          holder
              .filter(
                  link ->
                      options.keepExisting()
                          && call.caller().maySee(link)
                          && link.options().target().equals(draft.options().target()))
              .<Creation>map(link -> new Creation.Made(link, false))
              .orElse(Creation.NoCode.TAKEN);
    }
    Creation.Made made = CreateRoutes.madeOrRefused(creation, draft);
    return new JsonObject()
        .with("status", CreateRoutes.status(made))
        .with("link", json.of(made, call.now()));
  }
}
