package dev.linklet.insights.files;

import static java.util.Objects.requireNonNull;

import dev.linklet.insights.engine.Engine;
import dev.linklet.insights.engine.Sql;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.deadline.Deadline;
import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.objects.ObjectStore;
import dev.linklet.platform.text.Json;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The one record of clicks, which any number of instances may read and change at once. Work is done
 * on one manifest's files, and done again if another instance came between.
 */
public final class ClickFiles {
  private static final int ROUNDS = 20;

  private final ObjectStore objects;
  private final Engine engine;
  private final FileCache cache;
  private final InstantSource clock;
  private volatile Manifest latest = Manifest.EMPTY;

  public ClickFiles(ObjectStore objects, Engine engine, InstantSource clock) {
    this.objects = objects;
    this.engine = engine;
    this.cache = new FileCache(objects, engine);
    this.clock = clock;
  }

  public Manifest manifest() {
    return manifestOf(readManifest());
  }

  public <T> T read(Function<Snapshot, T> question) {
    try {
      return inRounds(() -> Optional.of(on(manifest(), question)));
    } catch (StoreUnavailable e) {
      // Fetching very many files is one way to run out of time.
      throw Deadline.isSet() && Deadline.remaining().isNegative() ? Sql.tooMuchWork() : e;
    }
  }

  /** For a question about rows that the caller adds. */
  public <T> T readNoFiles(Function<Snapshot, T> question) {
    return on(Manifest.EMPTY, question);
  }

  /**
   * The work may run more than once, and again after it has been committed, so it must skip what is
   * there already.
   */
  public void change(Consumer<Batch> work) {
    inRounds(() -> Optional.of(tryChange(work)).filter(committed -> committed));
  }

  private boolean tryChange(Consumer<Batch> work) {
    Optional<ObjectStore.Text> stored = readManifest();
    Manifest before = manifestOf(stored);
    return on(
        before,
        snapshot -> {
          var batch = new Batch(snapshot, engine, cache, clock.instant());
          work.accept(batch);
          return batch.finish().map(after -> commit(stored, before, after)).orElse(true);
        });
  }

  private boolean commit(Optional<ObjectStore.Text> stored, Manifest before, Manifest after) {
    if (!objects.replace(
        Manifest.KEY, stored.map(ObjectStore.Text::version).orElse(null), Json.write(after))) {
      deleteUnlisted(after.files());
      return false;
    }
    latest = after;
    deleteUnlisted(before.files(), after);
    return true;
  }

  /** Deletes the files that failed and replaced batches have left behind. */
  public void sweep() {
    deleteUnlisted(objects.keys());
  }

  private void deleteUnlisted(List<String> keys) {
    deleteUnlisted(keys, manifest());
  }

  /**
   * A file that was written on top of an earlier manifest, and is not in this one, can be in no
   * later one.
   */
  private void deleteUnlisted(List<String> keys, Manifest manifest) {
    Set<String> listed = Set.copyOf(manifest.files());
    Concurrently.forEach(
        keys.stream()
            .filter(key -> !listed.contains(key))
            .flatMap(key -> FileName.of(key).stream())
            .filter(file -> file.base() < manifest.batch())
            .toList(),
        file -> objects.delete(file.key()));
  }

  /**
   * Starting afresh beside the files of a lost manifest would answer zero, and then delete them as
   * unlisted.
   */
  private Optional<ObjectStore.Text> readManifest() {
    Optional<ObjectStore.Text> stored = objects.read(Manifest.KEY);
    if (stored.isPresent()
        || objects.keys().stream()
            .flatMap(key -> FileName.of(key).stream())
            .allMatch(file -> file.base() == 0)) {
      return stored;
    }
    return Optional.of(
        objects
            .read(Manifest.KEY)
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "The click files have lost their " + Manifest.KEY + "; put it back")));
  }

  private Manifest manifestOf(Optional<ObjectStore.Text> stored) {
    Manifest manifest = stored.map(text -> Manifest.read(text.content())).orElse(Manifest.EMPTY);
    latest = manifest;
    return manifest;
  }

  private <T> T on(Manifest manifest, Function<Snapshot, T> work) {
    cache.beginUse();
    try (var snapshot = new Snapshot(manifest, engine, cache)) {
      return work.apply(snapshot);
    } finally {
      cache.endUse(Set.copyOf(latest.files()));
    }
  }

  private static <T> T inRounds(Supplier<Optional<T>> attempt) {
    String trouble = "The click files kept changing";
    for (int round = 0; round < ROUNDS; round++) {
      try {
        Optional<T> result = attempt.get();
        if (result.isPresent()) {
          return result.get();
        }
      } catch (FileCache.Replaced missing) {
        trouble = requireNonNull(missing.getMessage());
      }
    }
    throw new StoreUnavailable(StoreUnavailable.Kind.FAILING, trouble, null);
  }
}
