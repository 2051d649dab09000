package dev.linklet.local;

import dev.linklet.platform.text.RandomText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** The folder that holds a local service's links, logs and secrets. Only its owner can enter it. */
final class DataFolder {
  private static final int STICKY = 01000;

  private final Path path;

  /**
   * Makes the folder, or closes one that is open. One that everybody shares, such as /tmp, is
   * refused.
   */
  DataFolder(Path path) throws IOException {
    Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
    this.path = Files.createDirectories(path, PosixFilePermissions.asFileAttribute(ownerOnly));
    if (((int) Files.getAttribute(path, "unix:mode") & STICKY) != 0) {
      throw new IOException(path + " is shared with other users; give --data a folder of its own");
    }
    Files.setPosixFilePermissions(path, ownerOnly);
  }

  /** The secret in the file of this name, which is made at first use. */
  String secret(String name, String prefix) {
    Path file = path.resolve(name);
    try {
      if (Files.notExists(file)) {
        // A temporary file is its owner's alone, and the move shows no half-written secret.
        Files.move(
            Files.writeString(
                Files.createTempFile(path, name, ""), prefix + RandomText.base62(40) + "\n"),
            file);
      }
      return Files.readString(file).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
