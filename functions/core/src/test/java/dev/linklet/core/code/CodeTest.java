package dev.linklet.core.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.linklet.platform.text.PercentEncoding;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "v2.0/guide",
        "c++",
        "größe",
        "東京",
        "हिन्दी",
        "👩‍👩‍👧",
        "🇩🇪",
        "1️⃣",
        "a~b",
        "a/.b"
      })
  void aWideCodeIsFoundAtTheEndOfASentence(String text) {
    assertThat(Code.atStartOf(text + ".)")).hasValue(new Code(text));
    assertThat(Code.ofApiPath(PercentEncoding.decodePath(new Code(text).inApiPath())))
        .hasValue(new Code(text));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "", "a b", ".a", "a.", "/a", "a/", "a//b", "a/../b", "a:b", "a#b", "a%20", "a\u200B",
        "a\uFFFD", "\uD83D"
      })
  void isRefused(String text) {
    assertThatThrownBy(() -> new Code(text)).hasMessageStartingWith("code ");
  }

  @Test
  void isComposedAndCountedInCharacters() {
    assertThat(new Code("e\u0301".repeat(200)).text()).isEqualTo("\u00E9".repeat(200));
    assertThat(Stream.of(200, 201).map(length -> Code.parse("😀".repeat(length)).isPresent()))
        .containsExactly(true, false);
  }

  @Test
  void itsFirstSegmentDecidesWhetherItIsReserved() {
    assertThat(
            Stream.of("API/x", "robots.txt", "x/api", "api.x")
                .map(text -> new Code(text).isReserved()))
        .containsExactly(true, true, false, false);
  }
}
