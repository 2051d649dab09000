package dev.linklet.insights.files;

import static java.util.Objects.requireNonNull;

import dev.linklet.insights.engine.Engine;
import dev.linklet.platform.deadline.Concurrently;
import dev.linklet.platform.objects.Folders;
import dev.linklet.platform.objects.ObjectStore;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * This instance's copies of the files, in the engine's folder. A copy stays for as long as its file
 * counts.
 */
final class FileCache {
  /** Past this, all copies go. It leaves most of the function's disk to the next question. */
  private static final long MOST_BYTES = 3L << 30;

  /** A batch or a fold has replaced the file since the manifest was read. */
  static final class Replaced extends RuntimeException {
    Replaced(String key) {
      super(key + " is in the manifest, but is not stored");
    }
  }

  private record Copy(Path path, long bytes) {}

  private final ObjectStore objects;
  private final Engine engine;
  private final Map<String, Copy> copies = new ConcurrentHashMap<>();
  private int users;

  FileCache(ObjectStore objects, Engine engine) {
    this.objects = objects;
    this.engine = engine;
  }

  List<Path> get(List<FileName> files) {
    Concurrently.forEach(
        files.stream().map(FileName::key).filter(key -> !copies.containsKey(key)).toList(),
        this::download);
    return files.stream().map(file -> requireNonNull(copies.get(file.key())).path()).toList();
  }

  private void download(String key) {
    Path path = engine.newPath();
    if (!objects.download(key, path)) {
      throw new Replaced(key);
    }
    if (copies.putIfAbsent(key, new Copy(path, path.toFile().length())) != null) {
      Folders.delete(path);
    }
  }

  /** Stores a file that the engine wrote, and takes it away as the copy. */
  void upload(String key, Path file) {
    objects.upload(key, file);
    try {
      Path copy = Files.move(file, engine.newPath());
      copies.put(key, new Copy(copy, Files.size(copy)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized void beginUse() {
    users++;
  }

  /** The last user removes the copies that are not among {@code current}. */
  synchronized void endUse(Set<String> current) {
    if (--users == 0) {
      boolean full = copies.values().stream().mapToLong(Copy::bytes).sum() > MOST_BYTES;
      for (String key : List.copyOf(copies.keySet())) {
        if (full || !current.contains(key)) {
          Folders.delete(requireNonNull(copies.remove(key)).path());
        }
      }
    }
  }
}
