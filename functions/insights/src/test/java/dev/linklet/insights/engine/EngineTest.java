package dev.linklet.insights.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EngineTest {
  private record Sample(
      UUID id,
      Instant madeAt,
      long number,
      Long absent,
      boolean flag,
      String text,
      List<String> list) {}

  @TempDir Path folder;

  @Test
  void aRecordComesBackWholeAndItsTextStaysText() {
    String text = "'); DROP TABLE t; $id \0 😀";
    var row =
        new Sample(
            UUID.randomUUID(),
            Instant.parse("2030-03-31T01:30:00.123Z"),
            Long.MIN_VALUE,
            null,
            true,
            text,
            List.of("größe 😀", ""));
    try (var engine = new Engine(folder.resolve("it's [$id]"));
        Sql sql = engine.connect()) {
      sql.create("t", Sample.class, List.of(row));
      String file = Sql.quoted(engine.newPath());
      sql.run("COPY t TO " + file + " (FORMAT parquet)");
      assertThat(
              sql.list(
                  Sample.class,
                  "FROM read_parquet(" + file + ") WHERE text = $text AND made_at = $at",
                  "text",
                  text,
                  "at",
                  row.madeAt()))
          .containsExactly(row);
    }
  }

  @Test
  void itReadsNothingButItsOwnFolder() throws IOException {
    String outside = Sql.quoted(Files.writeString(folder.resolve("engine-secret"), "x"));
    try (var engine = new Engine(folder.resolve("engine"));
        Sql sql = engine.connect()) {
      assertThatThrownBy(() -> sql.run("FROM read_text(" + outside + ")"))
          .hasMessageContaining("Permission Error");
      assertThatThrownBy(() -> sql.run("SET enable_external_access = true"))
          .hasMessageContaining("locked");
    }
  }

  @Test
  void aQuestionEndsWithItsRequestAndNamesTheCures() {
    try (var engine = new Engine(folder.resolve("engine"));
        Sql sql = engine.connect()) {
      assertThatThrownBy(
              () ->
                  Deadline.within(
                      Duration.ofSeconds(1),
                      () ->
                          sql.list(
                              Long.class,
                              "SELECT max(hash(range) % 7)::BIGINT FROM range(1000000000000)")))
          .isInstanceOf(Refusal.class)
          .hasMessageContainingAll("shorter range", "Athena");
    }
  }
}
