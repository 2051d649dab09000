package dev.linklet.cli.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTest {
  @ParameterizedTest
  @CsvSource({"0x07", "0x0A", "0x0D", "0x1B", "0x9B", "0x202E", "0x2066"})
  void controlAndDirectionCharactersBecomeSpaces(int codePoint) {
    assertThat(Terminal.safe("a" + Character.toString(codePoint) + "b")).isEqualTo("a b");
  }

  @Test
  void otherTextIsKept() {
    assertThat(Terminal.safe("café 日本 😀")).isEqualTo("café 日本 😀");
  }

  private record Row(String code, String url) {}

  @ParameterizedTest
  @CsvSource({
    "36, https://example.com/0123456789",
    "35, https://example.com/01234567…",
    "10, https://example.com/012…"
  })
  void aUrlIsCutToTheWidthButStaysRecognizable(int width, String shown) {
    var out = new StringWriter();
    var row = new Row("sale", "https://example.com/0123456789");
    Terminal.table(new PrintWriter(out), width, List.of(row), "code", "url");
    assertThat(out.toString().lines()).containsExactly("CODE  URL", "sale  " + shown);
  }
}
