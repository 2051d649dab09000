package dev.linklet.cli.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UrlListTest {
  @Test
  void aLineOfManyDotsIsNoUrl() throws IOException {
    LinkFile list =
        UrlList.of(
            Path.of("links.txt"),
            List.of("a.".repeat(45_000), "www.example.com/page"),
            new ColumnChoices(new Dates(null), Map.of(), List.of()));
    assertThat(list.notices()).anyMatch(notice -> notice.startsWith("The list starts at line 2"));
  }
}
