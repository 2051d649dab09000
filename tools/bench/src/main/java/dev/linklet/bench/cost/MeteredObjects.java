package dev.linklet.bench.cost;

import dev.linklet.platform.objects.ObjectStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a meter what each call would cost in S3, where a list is billed as a write and a delete is
 * free.
 */
public record MeteredObjects(ObjectStore objects, Consumer<Cost> meter) implements ObjectStore {
  @Override
  public Optional<Text> read(String key) {
    meter.accept(Cost.OBJECT_READ);
    return objects.read(key);
  }

  @Override
  public boolean replace(String key, @Nullable String version, String content) {
    meter.accept(Cost.OBJECT_WRITE);
    return objects.replace(key, version, content);
  }

  @Override
  public void upload(String key, Path file) {
    meter.accept(Cost.OBJECT_WRITE);
    objects.upload(key, file);
  }

  @Override
  public boolean download(String key, Path file) {
    meter.accept(Cost.OBJECT_READ);
    return objects.download(key, file);
  }

  @Override
  public void delete(String key) {
    objects.delete(key);
  }

  @Override
  public List<String> keys() {
    meter.accept(Cost.OBJECT_WRITE);
    return objects.keys();
  }
}
