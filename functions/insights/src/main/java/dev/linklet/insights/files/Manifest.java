package dev.linklet.insights.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.contract.files.Dataset;
import dev.linklet.platform.text.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The list of the files that count. Replacing it is what commits a batch, so a reader sees all of a
 * batch or nothing.
 *
 * @param batch the number of the last one. Numbers count from the clock, so they grow even if the
 *     files were put back from a backup
 * @param foldedAt in epoch milliseconds
 * @param migration how far {@code click-files} has come. It is kept here so that it moves together
 *     with the rows
 */
public record Manifest(
    int version, long batch, long foldedAt, @Nullable String migration, List<String> files) {
  static final String KEY = "manifest.json";
  static final int VERSION = 1;
  static final Manifest EMPTY = new Manifest(VERSION, 0, 0, null, List.of());

  static Manifest read(String json) {
    Manifest manifest = Json.read(json.getBytes(UTF_8), Manifest.class);
    if (manifest.version > VERSION) {
      throw new IllegalStateException(
          "The click files are in format " + manifest.version + ", which this release cannot read");
    }
    return manifest;
  }

  Stream<FileName> files(Dataset dataset) {
    return files.stream()
        .filter(key -> key.startsWith(dataset + "/"))
        .map(key -> FileName.of(key).orElseThrow());
  }

  /** The days on which the set has folded rows, in order. */
  public List<LocalDate> days(Dataset dataset) {
    return files(dataset)
        .flatMap(file -> Stream.ofNullable(file.day()))
        .distinct()
        .sorted()
        .toList();
  }

  /** How many files of the set wait to be folded. */
  public long recentFiles(Dataset dataset) {
    return files.stream().filter(key -> key.startsWith(dataset.recentFolder())).count();
  }
}
