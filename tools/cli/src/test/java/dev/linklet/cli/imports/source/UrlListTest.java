package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.cli.imports.layout.ColumnFlags;
import dev.linklet.cli.sheet.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UrlListTest {
  @Test
  void aLineOfManyDotsIsNoUrl(@TempDir Path folder) throws IOException {
    Path file =
        Files.write(
            folder.resolve("links.txt"), List.of("a.".repeat(45_000), "www.example.com/page"));

    LinkFile list = LinkFile.open(new TextFile(file, UTF_8), new ColumnFlags().toChoices());
    assertThat(list.notices()).anyMatch(notice -> notice.startsWith("The list starts at line 2"));
  }
}
