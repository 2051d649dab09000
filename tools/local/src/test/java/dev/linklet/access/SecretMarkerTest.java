package dev.linklet.access;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.insights.Dimension;
import dev.linklet.features.routing.Route;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Routes;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Nothing of a secret link reaches another key, by any route that the router has. */
@Tag("long")
class SecretMarkerTest extends ServiceTest {
  private static final String MARK = "zq7mark";
  private static final List<String> QUERIES =
      List.of(
          "",
          "limit=1",
          "status=deleted",
          "campaign=spring",
          "q=" + MARK,
          "tag=" + MARK,
          "externalId=" + MARK,
          "targetHost=" + MARK + ".example",
          "format=csv",
          "groupBy=" + String.join(",", Dimension.fields()),
          "secrets=true",
          "revoked=true",
          "erase=true",
          "searchTerm=" + MARK,
          "itemsPerPage=1");

  @Test
  void noBodyHeaderOrCursorHoldsItsMarker() throws Exception {
    restartWith("ANONYMOUS=true", "ANONYMOUS_PER_MINUTE=10000");
    Instance owner = service.withKey("write");
    List.of("a", "zz", "zzz")
        .forEach(tag -> owner.link(URL, "tags", List.of(tag), "campaign", "spring"));
    String url = "https://" + MARK + ".example/" + MARK + "?utm_source=" + MARK;
    for (String end : List.of("", "-deleted")) {
      owner.link(
          url,
          "code",
          MARK + end,
          "maxVisits",
          9,
          "title",
          MARK,
          "tags",
          List.of(MARK),
          "campaign",
          "spring",
          "externalId",
          MARK + end,
          "idempotencyKey",
          MARK + end,
          "expiredUrl",
          url,
          "rules",
          List.of(Map.of("name", MARK, "percent", 100, "url", url)));
      owner.visit(MARK + end).expect(302);
    }
    owner.api("DELETE", "/links/" + MARK + "-deleted").expect(204);
    owner.api("PUT", "/campaigns/spring", "recipe", Map.of("url", url)).expect(200);
    service.countClicks();

    assertThat(service.textOfFiles("clicks/").replace("'rule': " + MARK, ""))
        .contains("spent")
        .doesNotContain(MARK);
    assertThat(service.textOfFiles("targets/")).contains("made").doesNotContain(MARK);
    // The catalogue has a link's labels, by which its owner finds it.
    assertThat(
            service.query(
                "SELECT * EXCLUDE (title, tags, rules, external_id, words) FROM"
                    + " 'FILES/links/*/*.parquet'"))
        .hasSize(5)
        .asString()
        .doesNotContain(MARK);
    assertThat(
            service.query(
                "SELECT words = concat_ws(' ', title, campaign, external_id, tags[1]) FROM"
                    + " 'FILES/links/*/*.parquet' WHERE secret"))
        .containsExactly("true", "true");

    List<Route> routes =
        Routes.of(service).stream()
            .filter(route -> !route.path().matches("/console.*|/rest/v[12].*"))
            .toList();
    for (Instance caller :
        List.of(
            app.as(null),
            service.withKey("read"),
            service.withKey("write"),
            service.withKey("editor"),
            app.as(app.api("POST", "/shares", "title", "All", "filter", Map.of()).text("token")))) {
      visitEveryRoute(caller, routes);
    }
    assertThat(owner.api("GET", "/campaigns/spring/stats").json().at("/rules/" + MARK).asInt())
        .isEqualTo(2);
  }

  @Test
  void nothingOfAWorkspaceReachesAnybodyOutsideIt() throws Exception {
    restartWith(Service.withSignIn("ANONYMOUS=true", "ANONYMOUS_PER_MINUTE=10000"));
    Instance inside = service.workspace(MARK).withKey(MARK, "admin");
    Instance other = service.workspace("other");
    app.api("PATCH", "/workspaces/" + MARK, "title", MARK, "groups", Map.of(MARK, "read"))
        .expect(200);
    String url = "https://" + MARK + ".example/" + MARK + "?utm_source=" + MARK;
    for (String end : List.of("", "-deleted")) {
      inside.link(
          url,
          "code",
          MARK + end,
          "title",
          MARK,
          "tags",
          List.of(MARK),
          "campaign",
          MARK,
          "externalId",
          MARK + end);
      inside.link(
          url,
          "title",
          MARK,
          "campaign",
          "spring",
          "rules",
          List.of(Map.of("name", MARK, "percent", 100, "url", url)));
      inside.visit(MARK + end, "referer", url).expect(302);
    }
    inside.api("DELETE", "/links/" + MARK + "-deleted").expect(204);
    inside.api("PUT", "/campaigns/spring", "recipe", Map.of("url", url)).expect(200);
    inside.api("POST", "/members", "email", MARK + "@example.com", "role", "admin").expect(201);

    inside.api("POST", "/shares", "title", MARK, "filter", Map.of()).expect(201);
    service.signIn(MARK, MARK + "@example.com").link(url);
    for (Instance outside : List.of(app, other)) {
      outside.links(2, _n -> Map.of("url", URL, "campaign", "spring")).forEach(app::visit);
    }
    other.api("POST", "/members", "email", "ada@example.com", "role", "admin").expect(201);
    service.countClicks();
    inside.api("POST", "/webhooks", "url", url).expect(201);
    List<Route> routes =
        Routes.of(service).stream()
            .filter(route -> !route.path().matches("/console.*|/rest/v[12].*|.*/auth/.*"))
            .toList();

    for (Instance caller :
        List.of(
            app.as(null),
            service.withKey("editor"),
            app.as(other.api("POST", "/shares", "title", "All", "filter", Map.of()).text("token")),
            other.withKey("read", "read"),
            other.withKey("write", "write"),
            other.withKey("editor", "editor"),
            service.signIn("ada", "ada@example.com"),
            other)) {
      visitEveryRoute(caller, routes);
      visitEveryRoute(caller.in(MARK), routes);
    }
    assertThat(inside.api("GET", "/insights?groupBy=link,owner").body()).contains(MARK);
    assertThat(inside.listed("")).hasSize(4);
    assertThat(inside.api("GET", "/links/" + MARK + "-deleted/history").expect(200).body())
        .contains(url);
  }

  private static void visitEveryRoute(Instance caller, List<Route> routes) {
    for (Route route : routes) {
      String path =
          route
              .path()
              .replace("campaigns/{name}", "campaigns/spring")
              .replaceFirst("\\{\\w+\\+?}", MARK);
      if (route.method().equals("GET")) {
        QUERIES.forEach(query -> follow(caller, path + "?" + query));
      } else {
        bodies()
            .forEach(
                body ->
                    check(
                        caller.send(route.method().replace("ANY", "GET"), path, body),
                        path + body));
      }
    }
  }

  /** None of these names the marker, so none may be answered with it. */
  private static Stream<String> bodies() {
    return Stream.of(
        "{}",
        "{\"filter\":{\"campaign\":\"spring\"},\"delete\":true,\"dryRun\":true}",
        "{\"filter\":{\"campaign\":\"spring\"},\"change\":{\"title\":\"T\"}}",
        "{\"filter\":{\"campaign\":\"spring\"},\"erase\":true}");
  }

  private static void follow(Instance caller, String target) {
    String next = "";
    while (next != null) {
      Reply reply = caller.send("GET", target + next, null);
      check(reply, target);
      next = reply.body().contains("\"next\":\"") ? "&cursor=" + reply.text("next") : null;
    }
  }

  private static void check(Reply reply, String request) {
    var seen = new StringBuilder(reply.toString());
    if (reply.body().contains("\"next\":\"")) {
      seen.append(
          new String(
              Base64.getUrlDecoder().decode(reply.text("next")), StandardCharsets.ISO_8859_1));
    }
    assertThat(seen.toString().toLowerCase(Locale.ROOT))
        .as(request)
        .doesNotContain(MARK, HexFormat.of().formatHex(MARK.getBytes(UTF_8)));
  }

  @Test
  void aForgedCursorOrOneFromAnotherListIs400() {
    app.links(2, n -> Map.of("url", URL, "tags", List.of("t" + n), "campaign", "c" + n));
    String cursor = app.api("GET", "/links?limit=1").text("next");
    assertThat(app.listed("cursor=" + cursor)).hasSize(1);
    app.api("GET", "/campaigns?cursor=" + cursor).expect(400);
    app.api("GET", "/links?cursor=001906545600000_" + UUID.randomUUID()).expect(400);
  }
}
