package dev.linklet.platform.objects;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.linklet.platform.fault.StoreUnavailable;
import dev.linklet.platform.text.Digests;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Objects as the files of a folder, which one process at a time may use. */
public final class FolderObjects implements ObjectStore {
  /** Where a file lies until it is whole. */
  private static final String UNFINISHED = ".unfinished";

  private final Path folder;

  public FolderObjects(Path folder) {
    this.folder = folder;
  }

  @Override
  public Optional<Text> read(String key) {
    try {
      String content = Files.readString(folder.resolve(key));
      return Optional.of(new Text(content, Digests.sha256Hex(content)));
    } catch (NoSuchFileException absent) {
      return Optional.empty();
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  @Override
  public synchronized boolean replace(String key, @Nullable String version, String content) {
    if (!Objects.equals(read(key).map(Text::version).orElse(null), version)) {
      return false;
    }
    write(key, new ByteArrayInputStream(content.getBytes(UTF_8)));
    return true;
  }

  @Override
  public synchronized void upload(String key, Path file) {
    try (InputStream content = Files.newInputStream(file)) {
      write(key, content);
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  private void write(String key, InputStream content) {
    Path file = folder.resolve(key);
    Path unfinished = folder.resolve(UNFINISHED);
    try {
      Files.createDirectories(file.getParent());
      try (var out = new FileOutputStream(unfinished.toFile())) {
        content.transferTo(out);
        // Otherwise a power cut could keep the name and lose the bytes.
        out.getFD().sync();
      }
      Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  @Override
  public boolean download(String key, Path file) {
    try {
      Files.copy(folder.resolve(key), file);
      return true;
    } catch (NoSuchFileException absent) {
      return false;
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  @Override
  public synchronized void delete(String key) {
    try {
      Files.deleteIfExists(folder.resolve(key));
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  @Override
  public synchronized List<String> keys() {
    try (Stream<Path> files = Files.walk(Files.createDirectories(folder))) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.endsWith(UNFINISHED))
          .map(file -> folder.relativize(file).toString())
          .toList();
    } catch (IOException e) {
      throw unavailable(e);
    }
  }

  private StoreUnavailable unavailable(IOException cause) {
    return new StoreUnavailable(StoreUnavailable.Kind.FAILING, folder + " failed: " + cause, cause);
  }
}
