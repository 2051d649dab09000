package dev.linklet.cli.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  private static final String TEXT = "Zoë";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aByteOrderMarkOverrulesTheEncoding(Charset written) throws IOException {
    assertThat(lines("\uFEFF" + TEXT, written, Charset.forName("windows-1252")))
        .containsExactly(TEXT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"windows-1252", "UTF-16LE"})
  void aFileWithNoMarkIsReadInTheNamedEncoding(Charset written) throws IOException {
    assertThat(lines(TEXT, written, written)).containsExactly(TEXT);
  }

  @ParameterizedTest
  @CsvSource({"Zoë,windows-1252", "Ann,UTF-16LE", "Ann,UTF-16BE"})
  void aFileInAnotherEncodingIsRefusedWithTheFlag(String text, Charset written) {
    assertThatThrownBy(() -> lines(text, written, UTF_8))
        .hasMessageContainingAll("is not UTF-8", "--encoding");
  }

  private List<String> lines(String text, Charset written, Charset named) throws IOException {
    return new TextFile(Files.writeString(folder.resolve("list"), text, written), named).sample();
  }
}
