package dev.linklet.core.target;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UtmTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "https://a.example|a b|https://a.example?utm_source=a%20b",
        "https://a.example/?#x?y|a&b=#|https://a.example/?utm_source=a%26b%3D%23#x?y",
        "https://a.example/?a=%2f&&b&|é|https://a.example/?a=%2f&&b&utm_source=%C3%A9",
        "https://a.example/?utm_source=old&a=1&utm%5Fsource=x|new|https://a.example/?utm_source=new&a=1&utm_source=new",
        "https://a.example/?utm_source=a+b|a b|https://a.example/?utm_source=a+b",
        "https://a.example/?a&utm_source=old&b#c|''|https://a.example/?a&b#c",
        "https://a.example/?utm_source=old#c|''|https://a.example/#c",
        "https://a.example/?|''|https://a.example/?",
        "mailto:a@example.com?subject=x|new|mailto:a@example.com?subject=x"
      })
  void onlyTheNamedParameterChanges(String url, String source, String expected) {
    assertThat(new Utm(Map.of("utm_source", Optional.of(source))).applyTo(url)).isEqualTo(expected);
  }
}
