package dev.linklet.statistics;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.linklet.clicks.ClicksHandler;
import dev.linklet.clicks.LogBatches;
import dev.linklet.features.counting.QuarterHour;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.table.Item;
import dev.linklet.platform.text.Digests;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Parallel;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Old days are folded and summarised, which must change no answer. */
class FoldingTest extends ServiceTest {
  private static final List<String> ZONES = List.of("UTC", "Asia/Kathmandu", "America/St_Johns");

  @Test
  void countsStayExactInEveryZoneHoweverLateTheirLinesCome() {
    var random = new Random(4);
    String code = app.link(URL, "type", "permanent");
    service.log.clear();
    var people = new ArrayList<Instant>();
    for (int n = 0; n < 240; n++) {
      service.clock.advance(Duration.ofMinutes(1 + random.nextInt(n % 40 == 0 ? 8000 : 200)));
      boolean person = n % 6 != 0;
      app.visit(
          code,
          "user-agent",
          person ? Instance.BROWSER : "Slackbot",
          "referer",
          "https://r" + n % 3 + ".example/");
      if (person) {
        people.add(service.clock.instant());
      }
    }
    List<String> lines = List.copyOf(service.log);
    deliver(List.of(lines.stream().filter(_line -> random.nextInt(4) > 0).toList()));
    var again = new ArrayList<>(lines);
    Collections.shuffle(again, random);
    deliver(Concurrently.chunks(again, 30));

    assertThat(service.items()).anyMatch(item -> item.sortKey().startsWith("summary#"));
    assertThat(app.api("GET", "/links/" + code).body())
        .contains(
            "\"clicks\":200,",
            "\"firstClickAt\":\"" + people.get(0),
            "\"lastClickAt\":\"" + people.get(199));
    for (String zone : ZONES) {
      JsonNode stats =
          app.api("GET", "/links/" + code + "/stats?from=2030-05-30&tz=" + zone).json();
      assertThat(
              stats
                  .get("days")
                  .valueStream()
                  .filter(day -> day.get("clicks").asLong() > 0)
                  .collect(
                      toMap(day -> day.get("date").asText(), day -> day.get("clicks").asLong())))
          .isEqualTo(
              people.stream()
                  .collect(
                      groupingBy(
                          time -> LocalDate.ofInstant(time, ZoneId.of(zone)).toString(),
                          counting())));
      assertThat(List.of(stats.get("botClicks").asInt(), stats.at("/referrers/r1.example").asInt()))
          .containsExactly(40, 80);
    }
  }

  @Test
  void aTotalThatTheFirstReleaseGrewIsFoldedAndItsLinesAreNotCountedAgain() {
    Reply link = app.create("url", URL, "type", "permanent");
    app.visit(link.text("code"));
    String hash = Digests.sha256Hex(URL).substring(0, 8);
    Item total =
        Item.empty()
            .withAll(
                Map.of(
                    "pk",
                    "clicks#" + link.text("id"),
                    "sk",
                    "total",
                    "v",
                    1,
                    "id",
                    link.text("id")));
    long today = QuarterHour.of(service.clock.instant()).utcDay().toEpochDay();
    IntStream.range(0, 100).forEach(n -> total.with("n:" + (today + n) + hash, 1));
    service.store(total);
    service.forgetMigrations();
    service.migrate();
    service.countClicks();
    assertThat(app.api("GET", "/links/" + link.text("code")).body())
        .contains("\"clicks\":100,", "\"firstClickAt\":\"2030-06-01T00:00:00Z\"");
    assertThat(service.items())
        .filteredOn(item -> item.sortKey().equals("total"))
        .singleElement()
        .matches(item -> item.attributes().size() < 15);
  }

  private void deliver(List<List<String>> batches) {
    Parallel.run(
        batches.size(),
        3,
        n ->
            new ClicksHandler(service.dependencies())
                .handleRequest(LogBatches.of(batches.get(n)), null));
  }
}
