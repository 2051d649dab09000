package dev.linklet.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** A folder of log lines that wait to be counted. It belongs to the service alone. */
final class Spool {
  private final Path folder;
  private final Path current;
  private final LineAppender appender;

  Spool(Path log) throws IOException {
    this.folder = folderOf(log);
    this.current = folder.resolve("current");
    this.appender = new LineAppender(current);
    Path bookmark = log.resolveSibling(log.getFileName() + ".counted");
    boolean countedFromLog = Files.notExists(folder) || Files.exists(bookmark);
    Files.createDirectories(folder);
    if (countedFromLog && Files.isRegularFile(log)) {
      try (InputStream lines = Files.newInputStream(log)) {
        lines.skipNBytes(countedBytes(bookmark, Files.size(log)));
        Files.copy(lines, folder.resolve("0"), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    Files.deleteIfExists(bookmark);
  }

  /** Forgets the lines that an earlier run left uncounted. */
  static void discard(Path log) throws IOException {
    if (Files.exists(folderOf(log))) {
      for (Path file : list(folderOf(log))) {
        Files.delete(file);
      }
    }
  }

  synchronized void append(byte[] lines) throws IOException {
    appender.append(lines);
  }

  /** Gives files that no longer grow. The caller deletes each once it is counted. */
  List<Path> pending() throws IOException {
    Files.createDirectories(folder);
    List<Path> waiting = list(folder).stream().filter(file -> !file.equals(current)).toList();
    if (!waiting.isEmpty() || Files.notExists(current)) {
      return waiting;
    }
    synchronized (this) {
      appender.release();
      return List.of(Files.move(current, folder.resolve("1")));
    }
  }

  synchronized void release() throws IOException {
    appender.release();
  }

  /**
   * How far the first release had counted the log. Starting over is always safe: nothing is counted
   * twice.
   */
  private static long countedBytes(Path bookmark, long logSize) throws IOException {
    String saved =
        Files.exists(bookmark) ? new String(Files.readAllBytes(bookmark), UTF_8).strip() : "";
    long position = saved.matches("[0-9]{1,18}") ? Long.parseLong(saved) : 0;
    return position > logSize ? 0 : position;
  }

  private static Path folderOf(Path log) {
    return log.resolveSibling("uncounted-" + log.getFileName().toString().replace(".log", ""));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
