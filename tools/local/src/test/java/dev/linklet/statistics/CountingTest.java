package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.clicks.LogBatches;
import dev.linklet.platform.http.Request;
import dev.linklet.platform.queue.TextQueue;
import dev.linklet.platform.text.RandomText;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CountingTest extends ServiceTest {

  @Test
  void foreignAndBrokenLinesCostNoOtherLineItsCount() {
    String code = app.link(URL);
    app.visit(code, "referer", "https://a.example/");
    String line =
        service.log.stream().filter(each -> each.contains("\"visit\"")).findAny().orElseThrow();
    String next = line.replace("\"n\":1", "\"n\":7");
    service.log.addAll(
        List.of(
            "START RequestId: 1",
            "",
            "{\"other\":1}",
            line.substring(0, 60),
            next.replace("\"id\":\"", "\"id\":\"zz"),
            next.replace("\"time\":", "\"time\":-"),
            next.replace("a.example", ""),
            next.replace("a.example", "x".repeat(500_000))));
    app.visit(code);
    service.countClicks();
    assertThat(stats(code).get("clicks").asInt()).isEqualTo(2);
    assertThat(service.log).filteredOn(each -> each.contains("\"BrokenLines\":1")).hasSize(5);
  }

  @Test
  void headAndTheButtonPageCountNothingAndCrawlersCountApart() {
    String code = app.link(URL);
    String guarded = app.link(URL, "confirm", true);
    app.send("HEAD", "/" + code, null).expect(302);
    app.visit(guarded).expect(200);
    app.visit(code, "user-agent", "Slackbot").expect(302);
    app.visit(code, "user-agent", "Twitterbot").expect(302);
    service.countClicks();
    assertThat(stats(code).toString()).startsWith("{\"clicks\":0,\"botClicks\":2,");
    assertThat(stats(guarded).toString()).startsWith("{\"clicks\":0,\"botClicks\":0,");
  }

  @Test
  void clicksAreBrokenDownAndOnlyCloudFrontIsBelievedAboutTheCountry() throws Exception {
    restartWith("ORIGIN_SECRET=0123456789abcdef");
    String code = app.link(URL);
    app.visit(
        code + "?key=private",
        "user-agent",
        Instance.BROWSER,
        "referer",
        "https://News.example:8443/private",
        "cloudfront-viewer-country",
        "IN",
        "cloudfront-viewer-address",
        "198.51.100.7:443",
        Request.ORIGIN_SECRET_HEADER,
        "0123456789abcdef");
    app.visit(
        code,
        "user-agent",
        "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:150.0) Gecko/20100101 Firefox/150.0",
        "cloudfront-viewer-country",
        "US");
    service.countClicks();
    assertThat(((ObjectNode) stats(code)).without("days").toString())
        .isEqualTo(
            Reply.parse(
                    """
                    {"clicks": 2, "botClicks": 0, "referrers": {"direct": 1, "news.example": 1}, "countries": {"IN": 1, "unknown": 1}, "devices": {"desktop": 1, "phone": 1},
                     "browsers": {"Firefox": 1, "Mobile Safari": 1}, "systems": {"Windows": 1, "iOS": 1},
                     "rules": {"default": 2}}\
                    """)
                .toString());
    assertThat(service.log.toString())
        .doesNotContain("private", "198.51.100.7", "192.0.2.1", Service.ADMIN_KEY);
  }

  @Test
  void statisticsOutliveAnExpiredLinkAndAReusedCodeStartsFromZero() throws Exception {
    restartWith("STATS_RETENTION=100d");
    app.visit(app.link(URL, "code", "sale", "ttl", "1d"));
    service.countClicks();

    service.clock.advance(Duration.ofDays(2));
    assertThat(stats("sale").get("clicks").asInt()).isEqualTo(1);
    app.api("DELETE", "/links/sale");
    assertThat(stats(app.link(URL, "code", "sale")).get("clicks").asInt()).isZero();
  }

  @Test
  void aNameThatComesLateInABusyQuarterIsCountedExactly() {
    String code = app.link(URL);
    IntStream.range(0, 105)
        .forEach(n -> app.visit(code, "referer", "https://r" + Math.min(n, 100) + ".example/"));
    service.countClicks();
    assertThat(stats(code).get("referrers").toString())
        .startsWith("{\"r100.example\":5,")
        .endsWith("\"other\":51}");
  }

  @Test
  void aRowHasEveryDimensionOfItsClickAndNothingOfItsLink() {
    String url =
        "https://Shop.example:8443/private?utm_source=caf%C3%A9+%F0%9F%98%80&utm_medium=sms&utm_term=%00a&utm_source=b&utm_content";
    Reply link = app.create("url", url, "code", "private", "title", "private");
    app.visit("private", "user-agent", Instance.BROWSER, "referer", "https://news.example/");
    service.countClicks();
    assertThat(
            service.query(
                "SELECT * EXCLUDE (writer, visitor, target) FROM 'FILES/clicks/*/*.parquet'"))
        .containsExactly(
            "2030-06-01 12:00:00,"
                + link.text("id")
                + ",1,false,link,phone,Mobile Safari,iOS,news.example,shop.example,café"
                + " 😀,sms,\0a");
    assertThat(service.textOfFiles("clicks/")).doesNotContain("private", "192.0.2.1");
  }

  @Test
  void aVisitorIsTheSameOnEveryLinkAndInstanceUntilMidnight() {
    List<String> codes = List.of(app.link(URL), app.link(URL, "type", "once"));
    app.visit(codes.get(0));
    service.second.visit(codes.get(1));
    app.visit(codes.get(0), "test-address", "192.0.2.2");
    app.visit(codes.get(0), "user-agent", Instance.BROWSER);
    service.clock.set("2030-06-01T23:59:59Z");
    app.visit(codes.get(0));
    service.clock.advance(Duration.ofSeconds(1));
    app.visit(codes.get(0));
    service.countClicks();
    assertThat(service.query("SELECT count(*) FROM 'FILES/clicks/*/*.parquet' GROUP BY visitor"))
        .containsExactlyInAnyOrder("3", "1", "1", "1");
  }

  @Test
  void aWindowOfZeroTellsNoVisitorsApart() throws Exception {
    restartWith("VISITOR_WINDOW=0");
    app.visit(app.link(URL));
    assertThat(service.log.toString()).contains("\"visit\"").doesNotContain("visitor");
  }

  @Test
  void longTargetsAreSplitOverMessagesThatAQueueTakes() {
    app.links(60, _n -> Map.of("url", URL + RandomText.base62(7000)));
    Map<String, String> messages = service.rowsOf(LogBatches.of(List.copyOf(service.log)));
    assertThat(messages.values())
        .hasSizeGreaterThan(1)
        .allMatch(text -> text.length() <= TextQueue.LONGEST_TEXT);
    service.take(messages);
    assertThat(app.api("GET", "/reports/daily").json().get("created").asInt()).isEqualTo(60);
  }

  @Test
  void anUnreadableMessageIsKeptAndCostsNoOtherItsCount() {
    String code = app.link(URL);
    app.visit(code);
    var messages = new HashMap<>(service.rowsOf(LogBatches.of(List.copyOf(service.log))));
    messages.putAll(Map.of("later", "2 abc", "broken", "1 abc"));
    assertThat(service.insights(service.clock).take(messages)).containsOnly("later", "broken");
    assertThat(stats(code).get("clicks").asInt()).isEqualTo(1);
  }

  @Test
  void anAddressThatEndsInASlashIsSentOnToTheInsightsFunction() {
    assertThat(app.api("GET", "/reports/daily/?format=csv").expect(307).location())
        .isEqualTo("../daily?format=csv");
  }

  private JsonNode stats(String code) {
    return app.api("GET", "/links/" + code + "/stats").expect(200).json();
  }
}
