package dev.linklet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeReportTest {
  @TempDir Path folder;

  @Test
  void aDayOfMoreLinksThanFitIntoMemoryIsRefusedByItsLimit() throws Exception {
    Path log =
        Files.write(
            folder.resolve("log"),
            IntStream.range(0, 100_000)
                .mapToObj(n -> "2030-06-01 12:00:00.000 INFO createUrl**id" + n)
                .toList());
    Process report =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                LinkletCommand.class.getName(),
                "report",
                log.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(report.getInputStream().readAllBytes(), UTF_8))
        .contains("over the limit of", "links", "-Xmx")
        .doesNotContain("OutOfMemoryError");
    assertThat(report.waitFor()).isOne();
  }
}
