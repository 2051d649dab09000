package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Routes;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShlinkApiTest extends ServiceTest {
  private static final String URLS = "/rest/v3/short-urls";

  /**
   * The status with no key, a wrong key, and a read, write and admin key, on a link that the write
   * key made.
   */
  private static final String TABLE =
      """
      POST   /short-urls                   longUrl=https://example.com/ 401 401 403 200 200
      GET    /short-urls                   -                            401 401 200 200 200
      GET    /short-urls/shorten           -                            401 401 403 400 400
      GET    /short-urls/{code+}/visits    -                            401 401 200 200 200
      ANY    /short-urls/{code+}/visits    -                            501 501 501 501 501
      GET    /short-urls/{code+}/redirect-rules -                       401 401 200 200 200
      POST   /short-urls/{code+}/redirect-rules {"redirectRules":[]}    401 401 403 200 200
      ANY    /short-urls/{code+}/redirect-rules -                       501 501 501 501 501
      GET    /short-urls/{code+}           -                            401 401 200 200 200
      PATCH  /short-urls/{code+}           title=T                      401 401 403 200 200
      DELETE /short-urls/{code+}           -                            401 401 403 204 204
      GET    /tags                         -                            401 401 200 200 200
      PUT    /tags                         oldName=a&newName=b          401 401 403 404 404
      DELETE /tags                         -                            401 401 403 400 400
      GET    /tags/stats                   -                            401 401 200 200 200
      GET    /tags/{tag+}/visits           -                            401 401 404 404 404
      GET    /domains/{domain}/visits      -                            401 401 404 404 404
      GET    /visits                       -                            401 401 200 200 200
      GET    /visits/non-orphan            -                            401 401 200 200 200
      GET    /visits/orphan                -                            401 401 200 200 200
      GET    /domains                      -                            401 401 200 200 200
      GET    /health                       -                            200 200 200 200 200
      """;

  @ParameterizedTest
  @ValueSource(strings = {"/rest/v1", "/rest/v2", "/rest/v3"})
  void everyRouteAnswersEachKindOfKeyAsTheTableSays(String version) {
    List<String[]> rows = TABLE.lines().map(line -> line.split(" +")).toList();
    assertThat(
            Routes.of(service).stream()
                .filter(route -> route.path().startsWith(version))
                .map(route -> route.method() + " " + route.path())
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            rows.stream().map(row -> row[0] + " " + version + row[1]).toList());
    Instance writer = service.withKey("write");
    List<Instance> callers =
        List.of(app.as(null), app.as("lk_wrong"), service.withKey("read"), writer, app);
    for (String[] row : rows) {
      assertThat(
              callers.stream()
                  .map(
                      caller ->
                          ""
                              + caller
                                  .send(
                                      row[0],
                                      version + row[1].replace("{code+}", writer.link(URL)),
                                      row[2].equals("-") ? null : row[2])
                                  .status()))
          .as(row[0] + " " + row[1])
          .containsExactly(Arrays.copyOfRange(row, 3, 8));
    }
  }

  @Test
  void theRoutesWithoutAVersionNeedNoKey() {
    assertThat(List.of(app.as(null), service.withKey("read"), service.withKey("write"), app))
        .allSatisfy(
            caller -> {
              caller.send("GET", "/rest/health", null).expect(200);
              caller.send("GET", "/rest/v3/mercure-info", null).expect(501);
            });
  }

  @Test
  void anotherKeysSecretLinkStaysHidden() {
    app.link(URL + "/private", "code", "a/b", "type", "once", "tags", List.of("private"));
    Instance other = service.withKey("write");
    assertThat(
            Stream.of(
                other.send("GET", URLS, null),
                other.send("GET", URLS + "?searchTerm=private", null),
                other.send("GET", URLS + "/a/b", null),
                other.send("PATCH", URLS + "/a/b", "{}"),
                other.send("DELETE", URLS + "/a/b", null),
                other.send("GET", URLS + "?tags[]=private", null),
                other
                    .send(
                        "GET",
                        URLS
                            + "/shorten?longUrl="
                            + URL
                            + "/private&customSlug=a/b&findIfExists=true",
                        null)
                    .expect(400),
                other.send("GET", "/rest/v3/tags", null),
                other
                    .send(
                        "POST",
                        URLS,
                        "longUrl=" + URL + "/private&customSlug=a/b&findIfExists=true")
                    .expect(400)))
        .noneMatch(reply -> reply.body().contains("private"));
    assertThat(app.send("GET", URLS + "/a/b", null).body()).contains("private", "\"maxVisits\":1");
  }

  @Test
  void aFormSentBackWholeLeavesAOnceLinkAsItIs() {
    String code = app.link(URL, "type", "once", "expiresAt", "2030-07-01T00:00:00.500Z");
    app.send(
            "PATCH",
            URLS + "/" + code,
            "{\"title\":\"T\",\"maxVisits\":1,\"validSince\":null,\"validUntil\":\"2030-07-01T00:00:00+00:00\",\"crawlable\":false}")
        .expect(200);
    assertThat(app.api("GET", "/links/" + code).body())
        .contains("\"type\":\"once\"", "00.500Z", "\"title\":\"T\"");
    app.send("PATCH", URLS + "/" + code, "{\"validUntil\":null}").expect(200);
    assertThat(app.api("GET", "/links/" + code).body())
        .contains("\"type\":\"permanent\"", "\"maxVisits\":1");
  }

  @Test
  void findIfExistsFindsOnlyWhatWasAskedFor() {
    UnaryOperator<String> find =
        more ->
            app.send("POST", URLS, "longUrl=" + URL + "&findIfExists=true" + more)
                .expect(200)
                .text("shortCode");
    assertThat(find.apply("")).isEqualTo(find.apply("")).isNotEqualTo(find.apply("&tags[]=a"));
    assertThat(Stream.generate(() -> find.apply("&customSlug=mine")).limit(2)).containsOnly("mine");
  }

  @Test
  void whatClientsAlwaysSendIsTaken() {
    Reply made =
        app.send(
                "POST",
                URLS,
                """
                {"longUrl": "https://example.com/ticket", "maxVisits": 10, "findIfExists": true, "shortCodeLength": 5,
                 "title": "%s", "deviceLongUrls": {"android": null, "ios": ""}, "password": null, "validateUrl": true}
                """
                    .formatted("😀".repeat(300)))
            .expect(200);

    assertThat(made.text("shortCode")).hasSizeGreaterThan(10);
    assertThat(made.text("title")).isEqualTo("😀".repeat(256));
    assertThat(made.json().at("/meta/maxVisits").asInt()).isEqualTo(10);
  }

  @Test
  void aLinkSentBackAsItWasShownKeepsAChangeToItsLimits() {
    var link = (ObjectNode) app.send("POST", URLS, "longUrl=" + URL).json();
    link.withObjectProperty("meta").put("maxVisits", 2);

    Reply edited =
        app.send("PATCH", URLS + "/" + link.get("shortCode").asText(), link.toString()).expect(200);

    assertThat(edited.json()).isEqualTo(link);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          password       | "sesame"
          deviceLongUrls | {"ios": "https://apps.example/"}
          redirectRules  | [{"longUrl": "https://apps.example/"}]
          expiresAt      | "2031-01-01T00:00:00Z"
          type           | "once"
          pathPrefix     | "x"
          """)
  void aFieldThatChangesWhereAVisitorGoesIsNeverDropped(String field, String value) {
    String body = "{\"longUrl\": \"" + URL + "/new\", \"" + field + "\": " + value + "}";
    String code = app.link(URL);

    assertThat(List.of(app.send("POST", URLS, body), app.send("PATCH", URLS + "/" + code, body)))
        .extracting(reply -> reply.expect(400).text("detail"))
        .allMatch(detail -> detail.startsWith(field + " cannot be kept"));
    assertThat(app.listed("q=/new")).isEmpty();
  }

  @Test
  void byDefaultAnyOriginMayCallShlinksRoutesButNeverWithCookies() {
    for (Reply reply :
        List.of(
            app.as(null).send("OPTIONS", URLS, null, "origin", "moz-extension://abc").expect(204),
            app.as(null).send("GET", URLS, null, "origin", "https://app.example").expect(401))) {
      assertThat(reply.headers())
          .containsEntry("Access-Control-Allow-Origin", "*")
          .doesNotContainKey("Access-Control-Allow-Credentials");
    }
    assertThat(app.send("GET", "/api/v1/links", null, "origin", "https://app.example").headers())
        .doesNotContainKey("Access-Control-Allow-Origin");
  }

  @ParameterizedTest
  @CsvSource({
    "?orderBy=colour-DESC,orderBy",
    "?orderBy=visits-UP,orderBy",
    "?itemsPerPage=5000,itemsPerPage",
    "/shorten?longUrl=nope,longUrl"
  })
  void whatCannotBeHonouredIsAnErrorThatNamesIt(String query, String field) {
    Reply reply = app.send("GET", URLS + query, null).expect(400);
    assertThat(reply.text("type")).isEqualTo("https://shlink.io/api/error/invalid-data");
    assertThat(reply.json().at("/invalidElements/0").asText()).isEqualTo(field);
  }

  @Test
  void shortenTakesItsKeyInTheQueryAndNoLogHasIt() {
    String path = URLS + "/shorten?longUrl=" + URL + "&format=txt";
    assertThat(app.as(null).send("GET", path + "&apiKey=" + Service.ADMIN_KEY, null).body())
        .matches(Service.BASE_URL + "/\\w{6}");
    assertThat(
            Stream.of("", "&apiKey=wrong")
                .map(
                    key ->
                        app.as(null)
                            .send("GET", path + key, null)
                            .text("type")
                            .replaceFirst(".*/", "")))
        .containsExactly("missing-authentication", "invalid-api-key");
    assertThat(service.log.toString())
        .contains("create")
        .doesNotContain(Service.ADMIN_KEY, "wrong");
  }

  @Test
  void onlyListedOriginsGetCorsHeadersOnErrorsToo() throws Exception {
    restartWith("CORS_ORIGINS=https://app.example/");
    assertThat(
            Stream.of(
                    app.as(null)
                        .send("OPTIONS", URLS, null, "origin", "https://app.example")
                        .expect(204),
                    app.as(null)
                        .send("GET", "/api/v1/links", null, "origin", "https://app.example")
                        .expect(401),
                    app.send("GET", URLS, null, "origin", "https://other.example"))
                .map(reply -> reply.headers().get("Access-Control-Allow-Origin")))
        .containsExactly("https://app.example", "https://app.example", null);
  }

  @Test
  void aDomainShowsItsOwnRedirects() {
    app.api("PATCH", "/domains/s.example.com", "homeUrl", URL).expect(200);

    assertThat(app.send("GET", "/rest/v3/domains", null).json().at("/domains/data/0/redirects"))
        .isEqualTo(
            Instance.object(
                "baseUrlRedirect",
                URL,
                "regular404Redirect",
                null,
                "invalidShortUrlRedirect",
                null));
  }
}
