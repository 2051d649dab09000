package dev.linklet.shlink;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cases;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShlinkListsTest extends ServiceTest {
  private static final String CRAWLER = "Googlebot/2.1 (+http://www.google.com/bot.html)";

  @Test
  void listsFilterSortAndCount() throws Exception {
    for (String fields :
        List.of(
            "/3&code=a&tags=x&ttl=2&title=Birne",
            "/1&code=b&tags=x,y&clicks=7",
            "/2&code=c&tags=y&title=Äpfel",
            "/0&code=d&type=once",
            "&code=off&disabled=true")) {
      app.send("POST", "/api/v1/links", "url=" + URL + fields).expect(201);
      service.clock.advance(Duration.ofSeconds(1));
    }
    app.visit("d");
    service.countClicks();
    service.clock.advance(Duration.ofHours(1));

    assertThat(
            Cases.of(
                """
                itemsPerPage=2                                                     | d c     | 2 | 4
                itemsPerPage=3&page=2                                              | a       | 2 | 4
                itemsPerPage=1                                                     | d       | 4 | 4
                itemsPerPage=3&page=3                                              |         | 2 | 4
                itemsPerPage=-1&orderBy=dateCreated-DESC&unknown=1                 | d c b a | 1 | 4
                tags[]=x&tags[]=Y                                                  | c b a   | 1 | 3
                tags[]=x&tags[]=y&tagsMode=all                                     | b       | 1 | 1
                excludeTags[]=x&excludeTags[]=y                                    | d       | 1 | 1
                excludeTags[]=x&excludeTags[]=y&excludeTagsMode=all                | d c a   | 1 | 3
                startDate=2030-06-01T12:00:01%2B00:00&endDate=2030-06-01T12:00:02Z | c b     | 1 | 2
                excludePastValidUntil=true&excludeMaxVisitsReached=true            | c b     | 1 | 2
                searchTerm=apfel&domain=DEFAULT&apiKeyName=First+admin+key         | c       | 1 | 1
                orderBy=dateCreated-ASC                                            | a b c d | 1 | 4
                orderBy=shortCode-DESC                                             | c b a d | 1 | 4
                orderBy=longUrl-ASC                                                | b c a d | 1 | 4
                orderBy=title-ASC                                                  | c a b d | 1 | 4
                orderBy=visits-DESC                                                | b d c a | 1 | 4
                orderBy=nonBotVisits-ASC                                           | a c d b | 1 | 4
                """))
        .allSatisfy(
            row -> {
              JsonNode list = get(app, "/short-urls?" + row.get(0));
              assertThat(
                      List.of(
                          String.join(" ", list.findValuesAsText("shortCode")),
                          list.findValue("pagesCount").asText(),
                          list.findValue("totalItems").asText()))
                  .isEqualTo(row.subList(1, 4));
            });
  }

  @Test
  void aClientSeesItsOwnChangesOnEveryPageBeforeTheLogTellsOfThem() {
    List<String> old = app.links(41, n -> Map.of("url", URL, "code", "c" + (10 + n)));
    service.countClicks();
    service.clock.advance(Duration.ofHours(1));
    app.send("DELETE", "/rest/v3/short-urls/c50", null).expect(204);
    app.send("PATCH", "/rest/v3/short-urls/c49", "{\"tags\":[\"fresh\"]}").expect(200);
    List<String> made = app.links(45, n -> Map.of("url", URL, "code", "n" + (10 + n)));

    assertThat(get(app, "/short-urls").findValuesAsText("shortCode")).isSubsetOf(made).hasSize(10);
    assertThat(get(app, "/short-urls?tags[]=fresh").findValuesAsText("shortCode"))
        .containsExactly("c49");
    List<JsonNode> pages =
        IntStream.rangeClosed(1, 5)
            .mapToObj(
                page -> get(app, "/short-urls?orderBy=shortCode-ASC&itemsPerPage=20&page=" + page))
            .toList();
    assertThat(pages).extracting(page -> page.findValue("totalItems").asInt()).containsOnly(85);
    assertThat(pages.stream().flatMap(page -> page.findValuesAsText("shortCode").stream()))
        .containsExactlyElementsOf(Stream.concat(old.stream().limit(40), made.stream()).toList());
  }

  @Test
  void visitsAreListedNewestFirst() throws Exception {
    Instance caller = addVisits();

    assertThat(
            Cases.of(
                """
                /short-urls/a/visits                                    | 3 | 02 01 00
                /short-urls/a/visits?excludeBots=true                   | 2 | 02 00
                /short-urls/a/visits?itemsPerPage=2&page=2              | 3 | 00
                /short-urls/a/visits?domain=go.example.org              | 1 | 03
                /tags/a/b/visits                                        | 4 | 03 02 01 00
                /tags/A/B/visits?domain=DEFAULT                         | 3 | 02 01 00
                /domains/go.example.org/visits                          | 1 | 03
                /domains/DEFAULT/visits?startDate=2030-06-01T12:00:02Z  | 1 | 02
                /visits/non-orphan?endDate=2030-06-01T12:00:01%2B00:00  | 2 | 01 00
                /visits/non-orphan                                      | 4 | 03 02 01 00
                /visits/orphan                                          | 0 |
                """))
        .allSatisfy(
            row -> {
              JsonNode list = get(caller, row.get(0));
              assertThat(list.findValue("totalItems").asText()).isEqualTo(row.get(1));
              assertThat(
                      list.findValuesAsText("date").stream()
                          .map(date -> date.substring(17, 19))
                          .collect(joining(" ")))
                  .isEqualTo(row.get(2));
            });
  }

  @Test
  void totalsCountOnlyWhatTheCallerMaySee() throws Exception {
    Instance reader = addVisits();

    assertThat(get(reader, "/visits").at("/visits/nonOrphanVisits").toString())
        .isEqualTo("{\"total\":4,\"nonBots\":3,\"bots\":1}");
    assertThat(get(app, "/visits").at("/visits/nonOrphanVisits/nonBots").asInt()).isEqualTo(4);
    assertThat(get(reader, "/tags/stats").at("/tags/data").toString())
        .isEqualTo(
            "[{\"tag\":\"A/b\",\"shortUrlsCount\":2,\"visitsSummary\":{\"total\":4,\"nonBots\":3,\"bots\":1},\"visitsCount\":4}]");
    assertThat(get(app, "/tags/stats?orderBy=visits-ASC").findValuesAsText("tag"))
        .containsExactly("hush", "A/b");
    assertThat(
            Stream.of(
                    "/tags/hush/visits", "/domains/other.example/visits", "/short-urls/none/visits")
                .map(
                    path ->
                        reader
                            .send("GET", "/rest/v3" + path, null)
                            .expect(404)
                            .text("type")
                            .replaceFirst(".*/", "")))
        .containsExactly("tag-not-found", "domain-not-found", "short-url-not-found");
    reader.send("GET", "/rest/v3/short-urls/hush/visits", null).expect(403);
  }

  @Test
  void aVisitHasWhatTheFilesKeepAndIsOtherwiseEmpty() throws Exception {
    assertThat(get(addVisits(), "/short-urls/a/visits").at("/visits/data/2"))
        .isEqualTo(
            Reply.parse(
                """
                {"referer": "news.example", "date": "2030-06-01T12:00:00+00:00", "userAgent": "", "potentialBot": false,
                 "visitedUrl": null, "redirectUrl": null, "visitLocation":
                  {"countryCode": "DE", "countryName": "Germany", "regionName": "", "cityName": "", "timezone": ""}}
                """));
  }

  @Test
  void theVisitsOfACodeWithASlashAreOneRedirectAway() {
    app.visit(app.link(URL, "code", "docs/guide"));
    service.countClicks();

    String address =
        app.send("GET", "/rest/v3/short-urls/docs/guide/visits?page=1", null)
            .expect(307)
            .location();

    assertThat(app.send("GET", address, null).expect(200).json().at("/visits/data")).hasSize(1);
  }

  /**
   * One each second: three to a link, one to its namesake on another domain, and one to a secret.
   * Gives a reader.
   */
  private Instance addVisits() throws Exception {
    restartWith("DOMAINS=go.example.org", "ORIGIN_SECRET=" + Service.SIGNING_SECRET);
    app.link(URL, "code", "a", "tags", List.of("A/b", "a/B"));
    app.link(URL, "code", "a", "tags", List.of("a/b"), "domain", "go.example.org");
    app.link(URL, "code", "hush", "tags", List.of("hush"), "type", "once");
    for (List<String> visit :
        List.of(
            List.of(
                "a",
                "referer",
                "https://news.example/story",
                "cloudfront-viewer-country",
                "DE",
                "x-linklet-origin",
                Service.SIGNING_SECRET),
            List.of("a", "user-agent", CRAWLER),
            List.of("a"),
            List.of("a", "host", "go.example.org"),
            List.of("hush"))) {
      app.visit(visit.get(0), visit.stream().skip(1).toArray(String[]::new)).expect(302);
      service.clock.advance(Duration.ofSeconds(1));
    }
    service.countClicks();
    return service.withKey("read");
  }

  private static JsonNode get(Instance caller, String path) {
    return caller.send("GET", "/rest/v3" + path, null).expect(200).json();
  }
}
