package dev.linklet.shlink;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import dev.linklet.shorten.ShortenWiring;
import java.time.Duration;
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
      ANY    /short-urls/{code+}/visits    -                            501 501 501 501 501
      ANY    /short-urls/{code+}/redirect-rules -                       501 501 501 501 501
      GET    /short-urls/{code+}           -                            401 401 200 200 200
      PATCH  /short-urls/{code+}           title=T                      401 401 403 200 200
      DELETE /short-urls/{code+}           -                            401 401 403 204 204
      GET    /tags                         -                            401 401 200 200 200
      GET    /domains                      -                            401 401 200 200 200
      GET    /health                       -                            200 200 200 200 200
      """;

  @ParameterizedTest
  @ValueSource(strings = {"/rest/v1", "/rest/v2", "/rest/v3"})
  void everyRouteAnswersEachKindOfKeyAsTheTableSays(String version) {
    List<String[]> rows = TABLE.lines().map(line -> line.split(" +")).toList();
    assertThat(
            ShortenWiring.router(service.dependencies()).routes().stream()
                .filter(route -> route.path().startsWith(version))
                .map(route -> route.method() + " " + route.path()))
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
              caller.send("GET", "/rest/v3/visits", null).expect(501);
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          itemsPerPage=2                                                         | d c     | 2
          itemsPerPage=3&page=2                                                  | a       | 2
          itemsPerPage=1                                                         | d       | 2
          itemsPerPage=-1&orderBy=dateCreated-DESC&unknown=1                     | d c b a | 1
          tags[]=x&tags[]=y                                                      | c b a   | 1
          tags[]=x&tags[]=y&tagsMode=all                                         | b       | 1
          startDate=2030-06-01T12:00:01%2B00:00&endDate=2030-06-01T12:00:02Z     | c b     | 1
          excludePastValidUntil=true&excludeMaxVisitsReached=true                | c b     | 1
          """)
  void listsFilterAndPage(String query, String codes, int pages) {
    for (String fields :
        List.of("code=a&tags=x&ttl=2", "code=b&tags=x,y", "code=c&tags=y", "code=d&type=once")) {
      app.send("POST", "/api/v1/links", "url=" + URL + "&" + fields).expect(201);
      service.clock.advance(Duration.ofSeconds(1));
    }
    app.visit("d");
    JsonNode list = app.send("GET", URLS + "?" + query, null).expect(200).json();
    assertThat(String.join(" ", list.findValuesAsText("shortCode"))).isEqualTo(codes);
    assertThat(list.findValue("pagesCount").asInt()).isEqualTo(pages);
  }

  @ParameterizedTest
  @CsvSource({
    "?orderBy=visits-DESC,orderBy",
    "?apiKeyName=x,apiKeyName",
    "?itemsPerPage=5000,itemsPerPage",
    "/shorten?longUrl=nope,longUrl",
    "/shorten?longUrl=https://example.com/&pathPrefix=x,pathPrefix"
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
}
