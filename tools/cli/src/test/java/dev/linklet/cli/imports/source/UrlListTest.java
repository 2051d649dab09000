package dev.linklet.cli.imports.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.linklet.cli.imports.layout.ColumnFlags;
import dev.linklet.cli.sheet.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class UrlListTest {
  @Test
  void aLineOfManyDotsIsNoUrl() throws IOException {
    LinkFile list =
        UrlList.of(
            new TextFile(Path.of("links.txt"), UTF_8),
            List.of("a.".repeat(45_000), "www.example.com/page"),
            new ColumnFlags().toChoices());
    assertThat(list.notices()).anyMatch(notice -> notice.startsWith("The list starts at line 2"));
  }
}
