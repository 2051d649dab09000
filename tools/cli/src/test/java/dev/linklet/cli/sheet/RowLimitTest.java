package dev.linklet.cli.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowLimitTest {
  private static final String LONGEST = "x".repeat(RowLimit.CHARACTERS);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void aLineMayReachTheLimitAndNotPassIt(String end) throws IOException {
    assertThat(file(LONGEST + end + LONGEST).sample()).containsExactly(LONGEST, LONGEST);
    assertThatThrownBy(() -> file("url" + end + end + LONGEST + "x").sample())
        .hasMessageContainingAll("Line 3 of", "100,000 characters");
  }

  @Test
  void theRestOfALongLineIsNotRead() {
    var in = new ByteArrayInputStream(LONGEST.repeat(3).getBytes(UTF_8));
    assertThatThrownBy(() -> StandardInput.withCopy(in, UTF_8, _copy -> 0))
        .hasMessageStartingWith("Line 1 of standard input");
    assertThat(in.available()).isGreaterThan(RowLimit.CHARACTERS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n\"\n", "never closed"})
  void aRowOfManyLinesIsRefusedWhereItStarts(String end) {
    String lines = "123456789\n".repeat(end.contains("\"") ? 10_001 : 30_000);
    assertThatThrownBy(() -> rows("url\n\"a\nb\"\n\"" + lines + end))
        .hasMessageContainingAll("Line 4 starts a row", "100,000 characters", "quote");
  }

  @Test
  void eachRowHasTheWholeLimit() throws IOException {
    assertThat(rows("url\n" + (LONGEST + "\n").repeat(3)))
        .extracting(SheetRow::line)
        .containsExactly(2L, 3L, 4L);
  }

  @Test
  void longLinesEndTheSampleEarly() throws IOException {
    assertThat(file((LONGEST + "\n").repeat(6)).sample()).hasSize(4);
  }

  private List<SheetRow> rows(String text) throws IOException {
    var rows = new ArrayList<SheetRow>();
    new Sheet(file(text), ",", 1, List.of("url")).forEach(rows::add);
    return rows;
  }

  private TextFile file(String text) throws IOException {
    return new TextFile(Files.writeString(folder.resolve("rows"), text), UTF_8);
  }
}
