package dev.linklet.infra;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The functions' jars, which this library has inside it. CDK needs each as a file. */
final class FunctionJars {
  private static final Map<String, Path> FILES = new ConcurrentHashMap<>();

  private FunctionJars() {}

  static Path of(FunctionSpec spec) {
    return FILES.computeIfAbsent(
        "linklet-" + spec.name().toLowerCase(Locale.ROOT), FunctionJars::unpack);
  }

  private static Path unpack(String name) {
    try (InputStream jar =
        requireNonNull(
            FunctionJars.class.getResourceAsStream("/functions/" + name + ".jar"), name)) {
      Path file = Files.createTempFile(name, ".jar");
      file.toFile().deleteOnExit();
      Files.copy(jar, file, StandardCopyOption.REPLACE_EXISTING);
      return file;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
