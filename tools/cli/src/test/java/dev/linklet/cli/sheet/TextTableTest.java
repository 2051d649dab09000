package dev.linklet.cli.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTableTest {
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
    TextTable.rows(new PrintWriter(out), width, List.of(row), "code", "url");
    assertThat(out.toString().lines()).containsExactly("CODE  URL", "sale  " + shown);
  }
}
