package dev.linklet.platform.objects;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Files under names with slashes, in S3 or in a folder. A read sees every write that has been
 * acknowledged, and never a part of one. Trouble is a {@link
 * dev.linklet.platform.fault.StoreUnavailable}.
 */
public interface ObjectStore {
  /** A small object, and the version that {@link #replace} asks for. */
  record Text(String content, String version) {}

  Optional<Text> read(String key);

  /**
   * Writes the object if it is still at this version; null stands for absent. After false, read
   * again: the write may have been applied, and have failed only its own retry.
   */
  boolean replace(String key, @Nullable String version, String content);

  void upload(String key, Path file);

  /** False if there is no such object. The file must not exist. */
  boolean download(String key, Path file);

  void delete(String key);

  List<String> keys();
}
