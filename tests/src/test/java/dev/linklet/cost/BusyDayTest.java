package dev.linklet.cost;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.bench.day.BusyDay;
import dev.linklet.bench.day.LimitedTable;
import dev.linklet.bench.day.PartitionLoad;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.settings.Settings;
import dev.linklet.rig.Instance;
import dev.linklet.rig.Service;
import dev.linklet.shorten.ShortenHandler;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BusyDayTest {
  @Test
  void aSmallerDayAtTheSameRatesMeetsNoLimit(@TempDir Path folder) throws IOException {
    BusyDay.Result day = new BusyDay(3000, 3).play(folder);

    assertThat(day.totals()).containsExactly(3000, 1200, 1200, 1200);
    assertThat(day.delivered()).isEqualTo(1200);
    assertThat(day.inFlight()).isZero();
    assertThat(day.deadReceiver()).isEqualTo("failing");
    assertThat(day.load().busiestPartition().size()).isLessThan(PartitionLoad.UNITS_A_SECOND / 2);
  }

  /**
   * docs/deploy.md states this ceiling. Links fall on the index's keys at random, so it is reached
   * only by asking on after the first key is full.
   */
  @Test
  void aWorkspaceTakesFourHundredLinksWithTwentyTagsInASecond() throws Exception {
    var table = new LimitedTable(() -> Instant.EPOCH);
    List<String> tags = IntStream.range(0, 20).mapToObj(n -> "tag" + n).toList();
    try (var service = new Service()) {
      var shorten =
          new ShortenHandler(
              Dependencies.of(
                  Settings.from(service.environment), service.clock, table, _line -> {}));
      var app = new Instance(event -> shorten.handleRequest(event, null), Service.ADMIN_KEY);

      long made =
          Stream.generate(() -> app.create("url", "https://example.com/", "tags", tags))
              .limit(1000)
              .filter(reply -> reply.status() == 201)
              .count();

      assertThat(made).isEqualTo(400);
      assertThat(table.load.busiestPartition().name()).startsWith("index tag#");
    }
  }
}
