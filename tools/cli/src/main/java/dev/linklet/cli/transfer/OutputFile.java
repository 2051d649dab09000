package dev.linklet.cli.transfer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** A file that is replaced whole or not at all, so that a failed run leaves the earlier one. */
public final class OutputFile {
  /** Writes the file, and gives a summary of what it wrote. */
  public interface Content<T> {
    T writeTo(Writer out) throws IOException;
  }

  private OutputFile() {}

  /** A pipe or a device is written to directly. */
  public static <T> T write(Path file, Content<T> content) throws IOException {
    if (!Files.exists(file)) {
      return replace(file.toAbsolutePath(), content);
    }
    return Files.isRegularFile(file)
        ? replace(file.toRealPath(), content)
        : writeDirectly(file, content);
  }

  private static <T> T replace(Path file, Content<T> content) throws IOException {
    Path folder = requireNonNull(file.getParent()).toRealPath();
    Path partial = folder.resolve("linklet-" + UUID.randomUUID() + ".partial");
    partial.toFile().deleteOnExit();
    try {
      if (Files.exists(file)) {
        // The copy has the earlier file's permissions.
        Files.copy(file, partial, StandardCopyOption.COPY_ATTRIBUTES);
      }
      T summary = writeDirectly(partial, content);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
      return summary;
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static <T> T writeDirectly(Path file, Content<T> content) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      return content.writeTo(out);
    }
  }
}
