package dev.linklet.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.contract.insights.Dimension;
import dev.linklet.platform.text.Values;
import dev.linklet.rig.Instance;
import dev.linklet.rig.OpenApi;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Routes;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest extends ServiceTest {
  /**
   * The status with no key, a wrong key, and a read, write, editor and admin key. Each request is
   * on a link that the write key made.
   */
  private static final String TABLE =
      """
      POST   /api/v1/links               url=https://example.com/ 401 401 403 201 201 201
      GET    /api/v1/links               -                        401 401 200 200 200 200
      POST   /api/v1/batch               {"links":[]}             401 401 403 200 200 200
      GET    /api/v1/links/{code}        -                        401 401 200 200 200 200
      PATCH  /api/v1/links/{code}        title=T                  401 401 403 200 200 200
      DELETE /api/v1/links/{code}        -                        401 401 403 204 204 204
      GET    /api/v1/links/{code}/qr     -                        401 401 200 200 200 200
      GET    /api/v1/links/{code}/stats  -                        401 401 200 200 200 200
      POST   /api/v1/bulk                {"filter":{"tag":"none"},"delete":true} 401 401 403 200 200 200
      GET    /api/v1/campaigns           -                        401 401 200 200 200 200
      GET    /api/v1/campaigns/{name}    -                        401 401 200 200 200 200
      GET    /api/v1/campaigns/{name}/stats -                     401 401 200 200 200 200
      PUT    /api/v1/campaigns/{name}    {"recipe":{"url":"x:y"}} 401 401 403 200 200 200
      DELETE /api/v1/campaigns/{name}    -                        401 401 403 409 409 409
      GET    /api/v1/search              -                        401 401 200 200 200 200
      GET    /api/v1/domains             -                        401 401 200 200 200 200
      GET    /api/v1/domains/{host}      -                        401 401 403 403 403 200
      PATCH  /api/v1/domains/{host}      homeUrl=https://example.com/ 401 401 403 403 403 200
      GET    /api/v1/workspaces/{name}/logo -                     401 401 403 403 403 404
      GET    /api/v1/tags                -                        401 401 200 200 200 200
      GET    /api/v1/reports/daily       -                        401 401 200 200 200 200
      GET    /api/v1/insights            -                        401 401 200 200 200 200
      GET    /api/v1/events              -                        401 401 200 200 200 200
      GET    /api/v1/shares              -                        401 401 403 403 200 200
      POST   /api/v1/shares              {"title":"T","filter":{}} 401 401 403 403 201 201
      DELETE /api/v1/shares/{id}         -                        401 401 403 403 204 204
      GET    /api/v1/keys                -                        401 401 403 403 403 200
      POST   /api/v1/keys                name=N&scope=read        401 401 403 403 403 201
      DELETE /api/v1/keys/{id}           -                        401 401 403 403 403 204
      POST   /api/v1/keys/{id}/rotate    -                        401 401 403 403 403 200
      GET    /api/v1/links/{code}/history -                       401 401 200 200 200 200
      POST   /api/v1/links/{code}/restore -                       401 401 403 409 409 409
      GET    /api/v1/blocks              -                        401 401 403 403 403 200
      POST   /api/v1/blocks              host=bad.example         401 401 403 403 403 201
      DELETE /api/v1/blocks/{host}       -                        401 401 403 403 403 204
      GET    /api/v1/webhooks            -                        401 401 403 403 403 200
      POST   /api/v1/webhooks            url=https://example.com/ 401 401 403 403 403 201
      POST   /api/v1/webhooks/{id}/test  -                        401 401 403 403 403 202
      GET    /api/v1/webhooks/{id}/deliveries -                   401 401 403 403 403 200
      PATCH  /api/v1/webhooks/{id}       paused=true              401 401 403 403 403 200
      POST   /api/v1/webhooks/{id}/rotate -                       401 401 403 403 403 200
      POST   /api/v1/webhooks/{id}/resend -                       401 401 403 403 403 202
      DELETE /api/v1/webhooks/{id}       -                        401 401 403 403 403 204
      GET    /api/v1/workspaces          -                        401 401 200 200 200 200
      POST   /api/v1/workspaces          name=c                   401 401 403 403 403 201
      PATCH  /api/v1/workspaces/{name}   title=T                  401 401 403 403 403 200
      DELETE /api/v1/workspaces/{name}   -                        401 401 403 403 403 204
      GET    /api/v1/members             -                        401 401 403 403 403 200
      POST   /api/v1/members             email=a@example.com&role=read 401 401 403 403 403 201
      PATCH  /api/v1/members/{id}        role=write               401 401 403 403 403 200
      DELETE /api/v1/members/{id}        -                        401 401 403 403 403 204
      GET    /api/v1/audit               -                        401 401 403 403 403 200
      GET    /api/v1/auth/login          -                        404 404 404 404 404 404
      GET    /api/v1/auth/callback       -                        404 404 404 404 404 404
      POST   /api/v1/auth/logout         -                        204 204 204 204 204 204
      GET    /api/v1/me                  -                        200 401 200 200 200 200
      GET    /api/v1/openapi.json        -                        200 200 200 200 200 200
      GET    /api/v1/health              -                        200 200 200 200 200 200
      POST   /s/createUrl                url=https://example.com/ 401 401 403 201 201 201
      POST   /s/deleteUrl                k={code}                 401 401 403 201 201 201
      GET    /short                      -                        401 401 403 200 200 200
      """;

  private final List<String[]> rows = TABLE.lines().map(line -> line.split(" +")).toList();

  @Test
  void everyRouteAnswersEachKindOfKeyAsTheTableAndOpenApiSay() {
    var openApi = new OpenApi(app);
    Instance writer = service.withKey("write");
    List<Instance> callers =
        List.of(
            app.as(null),
            app.as("lk_wrong"),
            service.withKey("read"),
            writer,
            service.withKey("editor"),
            service.withKey("admin"));
    for (String[] row : rows) {
      for (int i = 0; i < callers.size(); i++) {
        String code = writer.link(URL, "campaign", "c", "title", "T", "tags", List.of("a"));
        String id = row[1].contains("{id}") ? spare(row[1]).text("id") : "";
        Reply reply =
            callers
                .get(i)
                .send(
                    row[0],
                    row[1]
                        .replace("{code}", code)
                        .replace("{id}", id)
                        .replace("{name}", "c")
                        .replace("domains/{host}", "domains/s.example.com")
                        .replace("{host}", "bad.example"),
                    row[2].equals("-") ? null : row[2].replace("{code}", code));
        assertThat(reply.status())
            .as("%s %s with caller %s", row[0], row[1], i)
            .isEqualTo(Integer.parseInt(row[3 + i]));
        openApi.check(row[0], row[1], reply);
      }
    }
  }

  private Reply spare(String path) {
    return switch (path.split("/", -1)[3]) {
      case "webhooks" -> app.api("POST", "/webhooks", "url", URL);
      case "members" ->
          app.api("POST", "/members", "email", UUID.randomUUID() + "@example.com", "role", "read");
      case "shares" -> app.api("POST", "/shares", "title", "spare", "filter", Map.of());
      default -> app.api("POST", "/keys", "name", "spare", "scope", "read");
    };
  }

  @Test
  void aSharesTokenOpensInsightsAndNoOtherData() {
    Instance holder = app.as(spare("/api/v1/shares").text("token"));
    String code = app.link(URL, "campaign", "c");

    for (String[] row : rows) {
      if (row[3].equals("401")) {
        assertThat(
                holder
                    .send(
                        row[0],
                        row[1].replace("{code}", code).replaceAll("\\{\\w+}", "c"),
                        row[2].equals("-") ? null : row[2].replace("{code}", code))
                    .status())
            .as("%s %s", row[0], row[1])
            .isEqualTo(row[1].endsWith("/insights") ? 200 : 403);
      }
    }
    holder.send("GET", "/rest/v3/short-urls", null, "x-api-key", holder.key()).expect(403);
  }

  @Test
  void theTableTheRouterAndOpenApiListTheSameRoutes() {
    List<String> served =
        Routes.of(service).stream()
            .map(route -> route.method() + " " + route.path())
            .filter(route -> !route.contains("/console") && !route.contains("/rest/"))
            .toList();
    assertThat(served)
        .containsExactlyInAnyOrderElementsOf(
            rows.stream().map(row -> row[0] + " " + row[1]).toList())
        .containsExactlyInAnyOrderElementsOf(new OpenApi(app).operations());
  }

  @Test
  void answersWithDataInThemMatchOpenApiToo() {
    var openApi = new OpenApi(app);
    String code = app.link(URL, "maxVisits", 5);
    app.visit(code);
    app.link(URL, "passwordHash", SESAME_HASH, "startsAt", "2030-06-02T00:00:00Z");
    service.countClicks();
    for (String path :
        List.of(
            "/links?secrets=true&limit=1",
            "/links/{code}/stats",
            "/insights?compare=true&groupBy=" + String.join(",", Dimension.fields()),
            "/events",
            "/reports/daily",
            "/reports/daily?format=csv")) {
      openApi.check(
          "GET",
          "/api/v1" + path.replaceFirst("\\?.*", ""),
          app.api("GET", path.replace("{code}", code)).expect(200));
    }
    openApi.check(
        "POST",
        "/api/v1/batch",
        app.api("POST", "/batch", "links", List.of(Map.of("url", URL), Map.of())));
    openApi.check("GET", "/short", app.send("GET", "/short?url=" + URL, null));

    assertThat(Values.list(app.create("unknown", 1).text("detail").replaceFirst(".* are ", "")))
        .containsExactlyInAnyOrderElementsOf(openApi.fieldsOf("NewLink"));
  }

  /** The status for the owner, then for another read, write, editor and admin key. */
  @ParameterizedTest
  @CsvSource({
    "confirm,false,200 200 200 200 200,200 403 403 200 200",
    "locked,true,200 200 200 200 200,403 403 403 403 200",
    "maxVisits,5,200 403 403 403 200,200 403 403 403 200"
  })
  void ownershipLocksAndSecrecyDecideOnEveryRouteOfALink(
      String field, String value, String see, String change) {
    List<Instance> callers =
        Stream.of("write", "read", "write", "editor", "admin").map(service::withKey).toList();
    for (int i = 0; i < callers.size(); i++) {
      Instance caller = callers.get(i);
      String code = callers.get(0).link(URL);
      String link = "/links/" + code;
      app.send("PATCH", "/api/v1" + link, field + "=" + value).expect(200);
      assertThat(
              Stream.of("", "/qr", "/stats", "/history")
                  .map(path -> caller.api("GET", link + path).status()))
          .containsOnly(Integer.valueOf(see.split(" ", -1)[i]));
      int expected = Integer.parseInt(change.split(" ", -1)[i]);
      assertThat(
              caller
                  .api(
                      "POST",
                      "/bulk",
                      "filter",
                      Map.of("codes", List.of(code)),
                      "change",
                      Map.of("title", "B"))
                  .json()
                  .path("changed")
                  .asInt())
          .isEqualTo(expected == 200 ? 1 : 0);
      caller.api("PATCH", link, "title", "T").expect(expected);
      caller.api("DELETE", link).expect(expected == 200 ? 204 : 403);
      app.api("DELETE", link);
      caller.api("POST", link + "/restore").expect(expected);
      boolean admin = i == callers.size() - 1;
      assertThat(caller.api("PATCH", link, "owner", "admin").status() == 200).isEqualTo(admin);
      caller.api("DELETE", link + "?erase=true").expect(admin ? 204 : 403);
    }
  }

  @Test
  void aWriteKeyChangesOnlyItsOwnLinksAndCannotImportHistory() {
    String code = service.withKey("write").link(URL);
    Instance other = service.withKey("write");
    assertThat(
            Stream.of(
                other.api("PATCH", "/links/" + code, "title", "T"),
                other.api("DELETE", "/links/" + code),
                other.send("POST", "/s/deleteUrl", "k=" + code),
                other.create("url", URL, "createdAt", "2020-01-01T00:00:00Z"),
                other.create("url", URL, "owner", "admin"),
                other.api("GET", "/links?secrets=true")))
        .extracting(Reply::status)
        .containsOnly(403);
  }

  @Test
  void secretLinksShowOnlyToTheirMakerAndAdmins() {
    Instance maker = service.withKey("write");
    String limited = maker.link(URL + "/secret", "maxVisits", 9);
    String closedLater = maker.link(URL + "/secret");
    Stream.of(limited, closedLater).forEach(app::visit);
    maker.api("PATCH", "/links/" + closedLater, "password", "p").expect(200);
    service.countClicks();

    Instance other = service.withKey("write");
    for (String path :
        List.of("/links", "/links?q=secret", "/reports/daily", "/reports/daily?format=csv")) {
      assertThat(other.api("GET", path).expect(200).body())
          .doesNotContain(limited, closedLater, "/secret");
      assertThat(List.of(maker, app))
          .allSatisfy(
              caller ->
                  assertThat(caller.api("GET", path).body())
                      .contains(limited, closedLater, "/secret"));
    }
    other.api("GET", "/links/" + limited).expect(403);
    assertThat(other.api("GET", "/reports/daily").json().get("clicks").asInt()).isEqualTo(2);
  }

  @Test
  void aNewKeyWorksWithinASecondOnAnInstanceThatIsFloodedWithWrongOnes() {
    IntStream.range(0, 20)
        .forEach(n -> service.second.as("lk_wrong" + n).api("GET", "/links").expect(401));
    String key = app.api("POST", "/keys", "name", "CI", "scope", "read").text("key");
    service.clock.advance(Duration.ofSeconds(1));
    service.second.as(key).api("GET", "/links").expect(200);
  }

  @Test
  void aKeyIsStoredHashedAndStopsWithinAMinuteOfBeingRevoked() {
    Reply key = app.api("POST", "/keys", "name", "CI", "scope", "read");
    assertThat(service.items() + app.api("GET", "/keys").body())
        .contains(key.text("id"))
        .doesNotContain(key.text("key"));
    service
        .second
        .as(null)
        .send("GET", "/api/v1/links", null, "x-api-key", key.text("key"))
        .expect(200);
    app.api("DELETE", "/keys/" + key.text("id")).expect(204);
    app.as(key.text("key")).api("GET", "/links").expect(401);
    service.clock.advance(Duration.ofSeconds(60));
    service.second.as(key.text("key")).api("GET", "/links").expect(401);
  }

  @Test
  void anonymousCreatesAreLimitedForEachAddressAndKeyedOnesAreNot() throws Exception {
    restartWith("ANONYMOUS=true", "ANONYMOUS_PER_MINUTE=3");
    service.clock.advance(Duration.ofSeconds(20));
    List<Reply> replies = Parallel.atOnce(5, n -> anonymous(service.either(n), "2001:db8::" + n));
    assertThat(Parallel.statuses(replies)).isEqualTo(Map.of(201, 3L, 429, 2L));
    assertThat(anonymous(app, "2001:db8::9").expect(429).headers())
        .containsEntry("Retry-After", "40");
    anonymous(app, "2001:db8:0:1::1").expect(201);
    assertThat(Stream.generate(() -> app.create("url", URL).status()).limit(5)).containsOnly(201);
    service.clock.advance(Duration.ofSeconds(40));
    anonymous(app, "2001:db8::1").expect(201);
  }

  private static Reply anonymous(Instance instance, String address) {
    return instance
        .as(null)
        .send(
            "POST",
            "/api/v1/links",
            "url=" + URL,
            "test-address",
            address,
            "cloudfront-viewer-address",
            UUID.randomUUID() + ":1");
  }
}
