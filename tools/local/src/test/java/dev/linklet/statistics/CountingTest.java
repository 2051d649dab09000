package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.platform.http.Request;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.List;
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
    long purgeAt = service.clock.instant().plus(Duration.ofDays(101)).getEpochSecond();
    assertThat(service.items())
        .filteredOn(item -> item.text("pk").matches("(clicks|day)#.*"))
        .hasSize(4)
        .allMatch(item -> item.number("purgeAt") == purgeAt);

    service.clock.advance(Duration.ofDays(2));
    assertThat(stats("sale").get("clicks").asInt()).isEqualTo(1);
    app.api("DELETE", "/links/sale");
    assertThat(stats(app.link(URL, "code", "sale")).get("clicks").asInt()).isZero();
  }

  private JsonNode stats(String code) {
    return app.api("GET", "/links/" + code + "/stats").expect(200).json();
  }
}
