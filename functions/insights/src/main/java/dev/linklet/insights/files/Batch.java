package dev.linklet.insights.files;

import static java.util.Objects.requireNonNull;

import dev.linklet.contract.files.Dataset;
import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.engine.Sql;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.objects.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One change to the files. It stores its snapshot's new rows, and any files that it rewrites, all
 * or none.
 */
public final class Batch {
  /** New rows join the last recent file while it is smaller, so a quiet service has few files. */
  private static final long SMALL_FILE = 512 << 10;

  private final Snapshot snapshot;
  private final Engine engine;
  private final FileCache cache;
  private final long number;
  private final Set<String> files;
  private final Set<Dataset> folded = EnumSet.noneOf(Dataset.class);
  private final Instant now;
  private @Nullable String migration;

  Batch(Snapshot snapshot, Engine engine, FileCache cache, Instant now) {
    this.snapshot = snapshot;
    this.engine = engine;
    this.cache = cache;
    this.now = now;
    this.number = Math.max(snapshot.manifest().batch() + 1, now.toEpochMilli());
    this.files = new LinkedHashSet<>(snapshot.manifest().files());
    this.migration = snapshot.manifest().migration();
  }

  public Snapshot snapshot() {
    return snapshot;
  }

  public Instant time() {
    return now;
  }

  public long number() {
    return number;
  }

  public void noteMigration(String progress) {
    migration = progress;
  }

  /**
   * Replaces the set's new and recent rows, and its folded ones of these days, with what the query
   * gives.
   */
  public void fold(Dataset dataset, Set<LocalDate> days, String query) {
    Path written = engine.newPath();
    try {
      if (dataset.isByDay()) {
        snapshot
            .sql()
            .run(
                "COPY (SELECT *, time::DATE AS day FROM (%s) ORDER BY day, link, time) TO %s (FORMAT parquet, COMPRESSION zstd, PARTITION_BY day)"
                    .formatted(query, Sql.quoted(written)));
        Concurrently.map(
                filesIn(written),
                file ->
                    upload(
                        dataset.foldedFolder()
                            + requireNonNull(file.getParent()).getFileName()
                            + "/",
                        file))
            .forEach(files::add);
      } else {
        files.add(write(dataset.foldedFolder(), query + " ORDER BY link"));
      }
    } finally {
      Folders.delete(written);
    }
    snapshot
        .manifest()
        .files(dataset)
        .filter(file -> file.day() == null || days.contains(file.day()))
        .forEach(file -> files.remove(file.key()));
    folded.add(dataset);
  }

  /**
   * Uploads the new rows, and gives the manifest that would commit the batch. Empty if it changes
   * nothing.
   */
  Optional<Manifest> finish() {
    snapshot.opened().stream()
        .filter(dataset -> !folded.contains(dataset))
        .filter(
            dataset -> snapshot.sql().one(Long.class, "SELECT count(*) FROM new_" + dataset) > 0)
        .forEach(this::append);
    Manifest before = snapshot.manifest();
    List<String> after = List.copyOf(files);
    long foldedAt =
        folded.isEmpty() && before.foldedAt() > 0 ? before.foldedAt() : now.toEpochMilli();
    return after.equals(before.files()) && Objects.equals(migration, before.migration())
        ? Optional.empty()
        : Optional.of(new Manifest(Manifest.VERSION, number, foldedAt, migration, after));
  }

  private void append(Dataset dataset) {
    List<FileName> small =
        snapshot
            .manifest()
            .files(dataset)
            .filter(FileName::recent)
            .reduce((_earlier, later) -> later)
            .stream()
            .filter(last -> cache.get(List.of(last)).get(0).toFile().length() < SMALL_FILE)
            .toList();
    files.add(
        write(
            dataset.recentFolder(),
            "FROM new_"
                + dataset
                + " UNION ALL BY NAME "
                + snapshot.from(dataset, small::contains)));
    small.forEach(file -> files.remove(file.key()));
  }

  private String write(String folder, String query) {
    Path file = engine.newPath();
    try {
      snapshot
          .sql()
          .run(
              "COPY (%s) TO %s (FORMAT parquet, COMPRESSION zstd)"
                  .formatted(query, Sql.quoted(file)));
      return upload(folder, file);
    } finally {
      Folders.delete(file);
    }
  }

  private String upload(String folder, Path file) {
    String key = FileName.newKey(folder, snapshot.manifest().batch());
    cache.upload(key, file);
    return key;
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> all = Files.walk(Files.createDirectories(folder))) {
      return all.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
