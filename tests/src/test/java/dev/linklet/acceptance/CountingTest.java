package dev.linklet.acceptance;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.http.Request;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.Service;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountingTest extends ServiceTest {
  @Test
  void tenThousandVisitsCountExactlyHoweverTheyAreDelivered() {
    var random = new Random(1);
    List<String> codes = IntStream.range(0, 100).mapToObj(n -> app.link(URL + n)).toList();
    var expected = new HashMap<String, Long>();
    for (int i = 0; i < 10_000; i++) {
      String code = codes.get(random.nextInt(100));
      service.either(random.nextInt()).visit(code).expect(302);
      expected.merge(code, 1L, Long::sum);
      service.clock.advance(Duration.ofMillis(100));
    }
    // Every line comes twice, in two different random groupings, so no batch repeats another.
    var batches = new ArrayList<List<String>>();
    for (int size : List.of(2100, 3400)) {
      var lines = new ArrayList<>(service.log);
      Collections.shuffle(lines, random);
      for (int from = 0; from < lines.size(); from += size) {
        batches.add(lines.subList(from, Math.min(lines.size(), from + size)));
      }
    }
    Collections.shuffle(batches, random);

    // For a stretch in each of these cycles every call fails, which cuts batches off at any step.
    var calls = new AtomicInteger();
    service.dynamo.fail(
        _call ->
            calls.incrementAndGet() < 6000 && calls.get() % 901 < 150
                ? Fault.APPLY_THEN_500
                : Fault.NONE);
    List<ClicksHandler> consumers =
        List.of(
            new ClicksHandler(service.dependencies()), new ClicksHandler(service.dependencies()));
    assertThat(
            Parallel.run(
                batches.size(), 2, n -> failuresDelivering(batches.get(n), consumers.get(n % 2))))
        .as("batches were cut off")
        .anyMatch(failures -> failures > 0);
    service.dynamo.heal();

    JsonNode report = app.api("GET", "/reports/daily").json();
    assertThat(report.get("created").asInt()).isEqualTo(100);
    assertThat(
            report
                .get("links")
                .valueStream()
                .collect(toMap(row -> row.get("code").asText(), row -> row.get("clicks").asLong())))
        .isEqualTo(expected);
    for (String code : codes) {
      assertThat(
              List.of(
                  app.api("GET", "/links/" + code).json().get("clicks").asLong(),
                  stats(code).at("/referrers/direct").asLong()))
          .containsOnly(expected.get(code));
    }
  }

  private static int failuresDelivering(List<String> lines, ClicksHandler consumer) {
    try {
      consumer.handleRequest(LogBatches.of(lines), null);
      return 0;
    } catch (StoreUnavailable e) {
      return 1 + failuresDelivering(lines, consumer);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aBatchCutOffAtAnyWriteIsCompletedByItsRetry(int writesBefore) {
    String code = app.link(URL);
    service.log.clear();
    app.visit(code);
    var writes = new AtomicInteger();
    service.dynamo.fail(
        call ->
            call.isWrite() && writes.getAndIncrement() >= writesBefore ? Fault.DROP : Fault.NONE);
    assertThatThrownBy(service::countClicks).isInstanceOf(StoreUnavailable.class);
    service.dynamo.heal();
    service.countClicks();
    assertThat(
            Stream.of("/links/" + code, "/links/" + code + "/stats", "/reports/daily")
                .map(path -> app.api("GET", path).json().get("clicks").asInt()))
        .containsOnly(1);
  }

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
  void aThousandClicksOnOneLinkCostThreeWritesAndTheRedirectsNone() {
    service.countClicks();
    String code = app.link(URL);
    service.log.clear();
    service.dynamo.calls.clear();
    for (int i = 0; i < 1000; i++) {
      app.visit(code, "referer", "https://site" + i + ".example/");
    }
    assertThat(service.dynamo.writes()).isZero();
    service.countClicks();
    assertThat(service.dynamo.writes()).isEqualTo(3);
    JsonNode referrers = stats(code).get("referrers");
    assertThat(referrers).hasSize(51);
    assertThat(referrers.get("other").asInt()).isEqualTo(950);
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
    String purgeAt =
        Long.toString(service.clock.instant().plus(Duration.ofDays(101)).getEpochSecond());
    assertThat(service.items())
        .filteredOn(item -> item.get("pk").s().matches("(clicks|day)#.*"))
        .hasSize(4)
        .allMatch(item -> item.get("purgeAt").n().equals(purgeAt));

    service.clock.advance(Duration.ofDays(2));
    assertThat(stats("sale").get("clicks").asInt()).isEqualTo(1);
    app.api("DELETE", "/links/sale");
    assertThat(stats(app.link(URL, "code", "sale")).get("clicks").asInt()).isZero();
  }

  private JsonNode stats(String code) {
    return app.api("GET", "/links/" + code + "/stats").expect(200).json();
  }
}
