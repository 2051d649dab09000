package dev.linklet.insights.migrations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.core.actor.Workspace;
import dev.linklet.core.code.Code;
import dev.linklet.core.code.LinkAddress;
import dev.linklet.core.instance.Dependencies;
import dev.linklet.core.link.Change;
import dev.linklet.core.link.Link;
import dev.linklet.core.link.Origin;
import dev.linklet.core.link.StoredLink;
import dev.linklet.core.option.DefaultLife;
import dev.linklet.core.option.LinkOptions;
import dev.linklet.core.option.LinkPatch;
import dev.linklet.core.settings.Settings;
import dev.linklet.core.target.Target;
import dev.linklet.features.links.store.CodeHolds;
import dev.linklet.features.links.store.LinkStore;
import dev.linklet.features.migrations.Migration;
import dev.linklet.features.migrations.MigrationStore;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.files.ClickFiles;
import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.table.MemoryTable;
import dev.linklet.platform.table.Table;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MigrationRunnerTest {
  private static final Duration AMPLE = Duration.ofSeconds(15);

  private final Table table = new MemoryTable();
  private final MigrationStore store = new MigrationStore(table);
  private final LinkStore links = new LinkStore(table, Workspace.DEFAULT);
  private Instant now = Instant.parse("2030-06-01T12:00:00Z");
  @TempDir Path folder;
  private Engine engine;
  private MigrationRunner runner;

  @BeforeEach
  void start() {
    engine = new Engine(folder.resolve("engine"));
    runner = newRunner();
  }

  @AfterEach
  void stop() {
    engine.close();
  }

  private MigrationRunner newRunner() {
    Settings settings =
        Settings.from(
            Map.of(
                "LINKLET_BASE_URL",
                "https://s.example.com",
                "LINKLET_TABLE",
                "t",
                "LINKLET_SIGNING_SECRET",
                "s".repeat(32)));
    return new MigrationRunner(
        Dependencies.of(settings, () -> now, table, _line -> {}),
        new ClickFiles(new FolderObjects(folder.resolve("files")), engine, () -> now));
  }

  @Test
  void aRunnerWaitsForADeadOnesLeaseAndGoesOnFromItsPlace() {
    List<StoredLink> old = Stream.of("first", "second", "third").map(this::oldLink).toList();
    store.lease("dead", now, now.plusSeconds(120));
    store.save(
        "dead",
        new MigrationStore.Progress(
            Migration.COMPOSED_TAGS.number(), old.get(2).requireLink().position()),
        now.plusSeconds(120));
    assertThat(runner.run(AMPLE)).isFalse();
    assertThat(store.read().underWay()).contains(Migration.CODE_HOLDS);

    now = now.plusSeconds(120);
    assertThat(runner.run(AMPLE)).isTrue();
    assertThat(old.stream().map(link -> new CodeHolds(table).read(link.address()).isPresent()))
        .containsExactly(true, true, false);
    assertThat(store.save("dead", new MigrationStore.Progress(0, null), now)).isFalse();
  }

  @Test
  void aRunThatHasNoTimeLeavesTheLeaseToTheNext() {
    assertThat(runner.run(Duration.ZERO)).isFalse();
    assertThat(newRunner().run(AMPLE)).isTrue();
  }

  private StoredLink oldLink(String code) {
    now = now.plusSeconds(1);
    LinkOptions options =
        LinkPatch.EMPTY
            .with(LinkPatch.URL, "https://example.com/")
            .newOptions(
                new LinkPatch.Context(now, now, DefaultLife.of(Duration.ofDays(1)), Target::new));
    StoredLink free = StoredLink.empty(LinkAddress.of(new Code(code)));
    StoredLink stored =
        free.holding(
            new Link(
                UUID.randomUUID(),
                Workspace.DEFAULT,
                free.address(),
                Origin.at(now),
                "key",
                false,
                options,
                0),
            Duration.ZERO,
            Change.of(Change.Action.CREATED, now, "key"));
    links.replace(free, stored);
    return stored;
  }
}
