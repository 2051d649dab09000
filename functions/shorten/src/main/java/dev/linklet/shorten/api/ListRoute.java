package dev.linklet.shorten.api;

import dev.linklet.access.Scope;
import dev.linklet.fault.Refusal;
import dev.linklet.http.Response;
import dev.linklet.json.Fields;
import dev.linklet.json.JsonObject;
import dev.linklet.link.LinkType;
import dev.linklet.link.PasswordHash;
import dev.linklet.link.Status;
import dev.linklet.shorten.search.LinkFilter;
import dev.linklet.shorten.search.LinkSearch;
import dev.linklet.target.Target;
import java.util.List;
import java.util.regex.Pattern;

/** {@code GET /links}. */
public record ListRoute(LinkSearch search, LinkJson json) {
  private static final Pattern CURSOR = Pattern.compile("\\d{15}_[0-9a-f-]{36}");

  public Response list(Route.Call call) {
    Fields query =
        call.request()
            .query()
            .only(List.of("q", "tag", "type", "status", "limit", "cursor", "secrets"));
    var filter =
        new LinkFilter(
            LinkForm.label(query, "q", Target.MAX_LENGTH).orElse(null),
            LinkForm.label(query, "tag", 64).orElse(null),
            query.choice("type", LinkType.class).orElse(null),
            query.choice("status", Status.class).orElse(null));
    String cursor = query.text("cursor").orElse(null);
    if (cursor != null && !CURSOR.matcher(cursor).matches()) {
      throw Refusal.invalid("cursor", "must be the next value of an earlier page");
    }
    boolean secrets = query.bool("secrets").orElse(false);
    if (secrets) {
      call.caller().mustHave(Scope.ADMIN);
    }

    LinkSearch.Found found =
        search.find(
            link -> call.caller().maySee(link) && filter.admits(link, call.now()),
            cursor,
            query.integer("limit", 1, 1000).orElse(50),
            call.now());
    List<JsonObject> links = json.of(found.links(), call.now());
    for (int i = 0; secrets && i < links.size(); i++) {
      PasswordHash password = found.links().get(i).options().password();
      links.get(i).withPresent("passwordHash", password == null ? null : password.text());
    }
    return Response.json(200, new JsonObject().with("links", links).with("next", found.next()));
  }
}
