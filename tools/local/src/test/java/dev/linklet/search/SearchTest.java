package dev.linklet.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.rig.Cases;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SearchTest extends ServiceTest {
  @Test
  void wordsAreFoundHoweverTheyAreSpelt() throws Exception {
    app.link("https://example.com/?to=ada%40example.com", "code", "mail");
    app.link(URL, "code", "titled", "title", "Angebot für Müller");
    app.link(URL, "code", "tagged", "tags", List.of("Newsletter"));
    app.link("https://bücher.example/", "code", "books");
    app.link(
        URL + "?to=bo%40example.org",
        "code",
        "personal",
        "campaign",
        "autumn",
        "externalId",
        "cust-77");
    app.link(
        URL,
        "code",
        "ruled",
        "rules",
        List.of(Map.of("device", List.of("ios"), "url", "https://apps.example/")));
    app.link("https://vault.example/", "code", "secret", "type", "once", "title", "Payslip");
    service.countClicks();

    assertThat(
            Cases.of(
                """
                ada@example.com           | mail
                ADA%40example             | mail
                Muller                    | titled
                müller angebot            | titled
                newsletter                | tagged
                bücher.example            | books
                xn--bcher-kva             | books
                /books                    | books
                autumn                    | personal
                cust-7                    | personal
                /personal                 | personal
                bo@example.org            | personal
                org@example.bo            |
                apps.example              | ruled
                payslip                   | secret
                s.example.com/secret      | secret
                /secret                   |
                vault                     |
                %                         |
                ' OR 1=1 --               |
                """))
        .allSatisfy(
            row ->
                assertThat(
                        String.join(" ", found(app, "q=" + URLEncoder.encode(row.get(0), UTF_8))))
                    .isEqualTo(row.get(1)));
  }

  @Test
  void theListAndBulkChangesKeepTheirNarrowerMatching() {
    app.link(URL, "title", "Müller", "tags", List.of("promo"));
    service.countClicks();

    assertThat(found(app, "q=muller+promo")).hasSize(1);
    assertThat(app.listed("q=muller")).isEmpty();
    assertThat(app.bulkTotals("filter", Map.of("q", "promo"), "delete", true))
        .containsExactly(0, 0, 0);
  }

  @Test
  void linksComeInOrderOnEveryPageAndThoseWithNoValueLast() throws Exception {
    app.link(URL, "code", "a", "title", "zebra", "ttl", "9d");
    app.visit("a");
    service.clock.advance(Duration.ofSeconds(1));
    app.link(URL, "code", "b", "title", "Äpfel", "type", "permanent", "clicks", 5);
    service.clock.advance(Duration.ofSeconds(1));
    app.link(URL, "code", "c", "ttl", "1d");
    app.visit("c");
    app.visit("c");
    service.countClicks();

    assertThat(
            Cases.of(
                """
                                           | c b a
                sort=createdAt&order=asc   | a b c
                sort=clicks                | b c a
                sort=clicks&order=asc      | a c b
                sort=lastClickAt           | c a b
                sort=lastClickAt&order=asc | a c b
                sort=expiresAt             | c a b
                sort=expiresAt&order=desc  | a c b
                sort=code&order=desc       | c b a
                sort=title                 | b a c
                sort=title&order=desc      | a b c
                """))
        .allSatisfy(
            row ->
                assertThat(
                        Stream.of("", "&limit=1")
                            .map(limit -> String.join(" ", found(app, row.get(0) + limit))))
                    .containsOnly(row.get(1)));
  }

  @Test
  void aPageIsFullAndTrueWhileTheCatalogueIsBehindTheTable() {
    List<String> codes =
        app.links(30, n -> Map.of("url", URL, "code", "c" + (10 + n), "title", "sale"));
    service.countClicks();
    codes.subList(0, 22).forEach(code -> app.api("DELETE", "/links/" + code).expect(204));
    app.api("PATCH", "/links/c32", "title", "other").expect(200);
    app.api("PATCH", "/links/c33", "title", "sale, changed").expect(200);

    JsonNode page = app.api("GET", "/search?q=sale&sort=code&limit=3").expect(200).json();

    assertThat(page.findValuesAsText("code")).containsExactly("c33", "c34", "c35");
    assertThat(page.at("/links/0/title").asText()).isEqualTo("sale, changed");
    assertThat(page.get("total").asInt()).isEqualTo(7);
  }

  @Test
  void aLinkThatBecomesASecretOrIsErasedLeavesOthersTotalsAtOnce() {
    Instance owner = service.withKey("write");
    Instance reader = service.withKey("read");
    Stream.of("a", "b", "c", "d").forEach(code -> owner.link(URL, "code", code, "title", "plan"));
    service.countClicks();
    owner.api("PATCH", "/links/c", "maxVisits", 1).expect(200);
    app.api("DELETE", "/links/d?erase=true").expect(204);

    String firstPage = "/search?q=plan&sort=code&limit=1";
    assertThat(reader.api("GET", firstPage).json().get("total").asInt()).isEqualTo(2);
    assertThat(owner.api("GET", firstPage).json().get("total").asInt()).isEqualTo(3);
    assertThat(found(reader, "q=s.example.com/c")).isEmpty();
  }

  @Test
  void anOwnerIsNamedByIdOrByName() {
    Reply key = app.api("POST", "/keys", "name", "Mailer", "scope", "write");
    String theirs = app.as(key.text("key")).link(URL);
    String own = app.link(URL);
    app.api("DELETE", "/keys/" + key.text("id")).expect(204);
    service.countClicks();

    assertThat(found(app, "owner=mailer")).containsExactly(theirs);
    assertThat(found(app, "owner=" + key.text("id"))).containsExactly(theirs);
    assertThat(found(app, "owner=First+admin+key")).containsExactly(own);
  }

  @Test
  void aDeletedSecretThatIsHandedOverIsFoundByItsNewOwnerAlone() {
    Instance before = service.withKey("write");
    Instance after = service.withKey("write");
    String code = before.link(URL, "type", "once");
    before.api("DELETE", "/links/" + code).expect(204);
    service.countClicks();
    app.bulkTotals("filter", Map.of("owner", idOf(before)), "change", Map.of("owner", idOf(after)));
    service.fold();

    assertThat(found(after, "status=deleted")).containsExactly(code);
    assertThat(found(before, "status=deleted")).isEmpty();
  }

  @Test
  void theFilesHoldNothingThatOpensASecretOrPersonalLink() {
    app.link("https://vault.example/doc", "code", "hush", "type", "once");
    app.link(URL + "?t=opensesame", "code", "ticket", "externalId", "7");
    service.countClicks();

    assertThat(service.textOfFiles("")).doesNotContain("vault", "hush", "opensesame", "ticket");
    assertThat(found(app, "targetHost=*.example")).containsExactly("hush");
  }

  @Test
  void theFilesLoseTheTextOfALinkThatHasLeftTheTable() {
    app.link(URL + "/brochure", "ttl", "1d");
    app.link(URL, "externalId", "ada@example.com", "ttl", "1d");
    service.countClicks();
    assertThat(service.textOfFiles("links/")).contains("brochure", "ada@example.com");

    service.clock.advance(Duration.ofDays(400));
    app.link(URL);
    service.countClicks();
    service.fold();

    assertThat(service.textOfFiles("links/")).doesNotContain("brochure", "ada@example.com");
  }

  @Test
  void linksOfAnEarlierReleaseAreFoundOnceTheMigrationHasEnded() {
    String code = app.link(URL, "title", "Müller");
    service.forgetMigrations();
    assertThat(app.api("GET", "/search?q=muller").expect(503).body()).contains("click-files");

    service.migrate();

    assertThat(found(service.instance(), "q=muller")).containsExactly(code);
  }

  @Test
  void aPageOfHugeLinksEndsEarlyAndTheNextGoesOn() {
    List<String> codes = app.links(100, n -> Map.of("url", URL + "?" + "x".repeat(7900) + n));
    service.countClicks();

    assertThat(app.api("GET", "/search?limit=100").json().get("links").size()).isBetween(50, 99);
    assertThat(found(app, "limit=100")).containsExactlyInAnyOrderElementsOf(codes);
  }

  @Test
  void aBadSortOrAnotherSearchsCursorIsRefused() {
    app.links(2, _n -> Map.of("url", URL));
    service.countClicks();
    String cursor = app.api("GET", "/search?limit=1&sort=clicks").text("next");

    assertThat(
            Stream.of("sort=colour", "order=up", "cursor=forged", "sort=code&cursor=" + cursor)
                .map(query -> app.api("GET", "/search?" + query).expect(400).text("field")))
        .containsExactly("sort", "order", "cursor", "cursor");
  }

  private static String idOf(Instance caller) {
    return caller.api("GET", "/me").json().at("/key/id").asText();
  }

  /** The codes on all pages, each of which must have their number as its total. */
  static List<String> found(Instance caller, String query) {
    var pages = new ArrayList<JsonNode>();
    String cursor = "";
    while (cursor != null) {
      Reply page = caller.api("GET", "/search?" + query + "&cursor=" + cursor).expect(200);
      pages.add(page.json());
      cursor = page.text("next");
    }
    List<String> codes =
        pages.stream().flatMap(page -> page.findValuesAsText("code").stream()).toList();
    assertThat(pages)
        .as(query)
        .extracting(page -> page.get("total").asInt())
        .containsOnly(codes.size());
    return codes;
  }
}
