package dev.linklet.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.clicks.LogBatches;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.platform.table.Item;
import dev.linklet.rig.Reply;
import dev.linklet.rig.ServiceTest;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the migration of the tallies does where the released items are odd. */
class MigrationTest extends ServiceTest {
  @Test
  void aTotalThatOutgrewItsTalliesKeepsItsClicksAndItsFirstDay() {
    Reply link = app.create("url", URL, "type", "permanent");
    Item total = SecondRelease.item("clicks#" + link.text("id"), "total");
    long today = LocalDate.of(2030, 6, 1).toEpochDay();
    IntStream.range(0, 100)
        .forEach(n -> total.with("n:" + (today - n) + SecondRelease.digest(URL), 1));
    service.store(total);
    service.forgetMigrations();
    service.migrate();
    app.visit(link.text("code"));
    service.countClicks();
    assertThat(app.api("GET", "/links/" + link.text("code")).body())
        .contains("\"clicks\":101,", "\"firstClickAt\":\"2030-02-22T00:00:00Z\"");
  }

  @Test
  void clicksWaitInTheQueueWhileAnotherRunnerCopies() {
    String code = app.link(URL);
    app.visit(code);
    service.forgetMigrations();
    new MigrationStore(service.dependencies().table())
        .lease("other", service.clock.instant(), service.clock.instant().plusSeconds(60));
    Map<String, String> messages = service.rowsOf(LogBatches.of(List.copyOf(service.log)));
    assertThat(service.insights(service.clock).take(messages)).isEqualTo(messages.keySet());

    service.clock.advance(Duration.ofMinutes(1));
    service.take(messages);
    assertThat(app.api("GET", "/links/" + code).json().get("clicks").asInt()).isEqualTo(1);
  }

  @Test
  void talliesThatTheFilesLackAreNotRemoved() {
    var traffic = new Traffic(service, new Random(1));
    traffic.run(10);
    SecondRelease.count(traffic, service);
    new MigrationStore(service.dependencies().table())
        .save(
            "rig",
            new MigrationStore.Progress(Migration.CLICK_FILES.number(), null),
            Instant.EPOCH);
    List<Item> before = service.items();
    assertThatThrownBy(service::keepUp).hasMessageContaining("the table keeps its tallies");
    assertThat(service.items()).hasSameElementsAs(before);
    assertThat(app.api("GET", "/health").text("migration")).isEqualTo("tally-removal");
  }
}
