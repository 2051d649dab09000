package dev.linklet.cli.sheet;

import static java.util.Objects.requireNonNull;

import dev.linklet.cli.terminal.Terminal;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/**
 * A file that only its owner can read, since it may hold live links. It is replaced whole or not at
 * all, so that a failed run leaves the earlier one.
 */
public final class OutputFile {
  /** Writes the file, and gives a summary of what it wrote. */
  public interface Content<T> {
    T writeTo(Writer out) throws IOException;
  }

  /** The same, for a file that is not text. */
  public interface Filling<T> {
    T fill(Path file) throws IOException;
  }

  private OutputFile() {}

  /** Whether its name asks for JSON Lines. Null is standard output. */
  public static boolean isJsonLines(@Nullable Path file) {
    return String.valueOf(file).matches("(?i).*\\.(jsonl|ndjson|json)");
  }

  public static <T> T write(Path file, Content<T> content) throws IOException {
    return replace(
        file,
        opened -> {
          try (Writer out = Terminal.escapingUnlessFile(opened, Files.newBufferedWriter(opened))) {
            return content.writeTo(out);
          }
        });
  }

  public static void writeBytes(Path file, byte[] content) throws IOException {
    replace(file, opened -> Files.write(opened, content));
  }

  /** A pipe or a device is written to directly. */
  public static <T> T replace(Path file, Filling<T> filling) throws IOException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      return filling.fill(file);
    }
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    // A temporary file is its owner's alone from the start.
    Path partial =
        Files.createTempFile(
            requireNonNull(target.getParent()).toRealPath(), "linklet-", ".partial");
    // Ctrl-C skips the finally block.
    partial.toFile().deleteOnExit();
    try {
      T summary = filling.fill(partial);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      return summary;
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
