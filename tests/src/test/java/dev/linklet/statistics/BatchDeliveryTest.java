package dev.linklet.statistics;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.clicks.LogBatches;
import dev.linklet.insights.InsightsHandler;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.rig.DynamoProxy.Fault;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.ServerTest;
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

/** What counting a batch of log lines writes, also when it is cut off and sent again. */
class BatchDeliveryTest extends ServerTest {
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
    dynamo.fail(
        _call ->
            calls.incrementAndGet() < 1200 && calls.get() % 201 < 50
                ? Fault.APPLY_THEN_500
                : Fault.NONE);
    List<InsightsHandler> consumers =
        List.of(service.insights(service.clock), service.insights(service.clock));
    assertThat(
            Parallel.run(
                batches.size(), 2, n -> failuresDelivering(batches.get(n), consumers.get(n % 2))))
        .as("batches were cut off")
        .anyMatch(failures -> failures > 0);
    dynamo.heal();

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

  private int failuresDelivering(List<String> lines, InsightsHandler consumer) {
    try {
      assertThat(consumer.take(service.rowsOf(LogBatches.of(lines)))).isEmpty();
      return 0;
    } catch (StoreUnavailable e) {
      return 1 + failuresDelivering(lines, consumer);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aBatchCutOffAtAnyWriteIsCompletedByItsRetry(int writesBefore) {
    String code = app.link(URL);
    service.log.clear();
    app.visit(code);
    var writes = new AtomicInteger();
    dynamo.fail(
        call ->
            call.isWrite() && writes.getAndIncrement() >= writesBefore ? Fault.DROP : Fault.NONE);
    assertThatThrownBy(service::countClicks).isInstanceOf(StoreUnavailable.class);
    dynamo.heal();
    service.countClicks();
    assertThat(
            Stream.of("/links/" + code, "/links/" + code + "/stats", "/reports/daily")
                .map(path -> app.api("GET", path).json().get("clicks").asInt()))
        .containsOnly(1);
  }

  @Test
  void aThousandClicksOnOneLinkCostOneWriteAndTheRedirectsNone() {
    service.countClicks();
    String code = app.link(URL);
    service.log.clear();
    dynamo.calls.clear();
    for (int i = 0; i < 1000; i++) {
      app.visit(code, "referer", "https://site" + i + ".example/");
    }
    assertThat(dynamo.writes()).isZero();
    service.countClicks();
    assertThat(dynamo.writes()).as("the total, and how far the totals have come").isEqualTo(2);
    JsonNode referrers = stats(code).get("referrers");
    assertThat(referrers).hasSize(51);
    assertThat(referrers.get("other").asInt()).isEqualTo(950);
  }

  private JsonNode stats(String code) {
    return app.api("GET", "/links/" + code + "/stats").expect(200).json();
  }
}
