package dev.linklet.platform.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Text files that ship in the jar. */
public final class Resources {
  private Resources() {}

  public static Optional<String> find(String path) {
    try (InputStream in = Resources.class.getResourceAsStream(path)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String read(String path) {
    return find(path)
        .orElseThrow(() -> new IllegalStateException(path + " is missing from the jar"));
  }
}
