package dev.linklet.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.platform.objects.FolderObjects;
import dev.linklet.platform.objects.ObjectStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder answers as S3 does. */
class ObjectStoreTest {
  @Test
  void bothStoresKeepTheContract(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "größe");
    try (Moto s3 = Moto.start()) {
      for (ObjectStore objects :
          List.of(new FolderObjects(folder.resolve("objects")), s3.newBucket("linklet-contract"))) {
        assertThat(objects.read("list")).isEmpty();
        assertThat(
                List.of(objects.replace("list", null, "one"), objects.replace("list", null, "two")))
            .containsExactly(true, false);
        String version = objects.read("list").orElseThrow().version();
        assertThat(
                List.of(
                    objects.replace("list", version, "three"),
                    objects.replace("list", version, "four")))
            .containsExactly(true, false);
        assertThat(objects.read("list").orElseThrow().content()).isEqualTo("three");

        objects.upload("a/day=1/b", file);
        assertThat(objects.keys()).containsExactlyInAnyOrder("list", "a/day=1/b");
        Path copy = folder.resolve("copy");
        assertThat(objects.download("a/day=1/b", copy)).isTrue();
        assertThat(copy).hasSameBinaryContentAs(file);
        Files.delete(copy);

        objects.delete("a/day=1/b");
        objects.delete("a/day=1/b");
        assertThat(objects.download("a/day=1/b", copy)).isFalse();
        assertThat(objects.keys()).containsExactly("list");
      }
    }
  }
}
